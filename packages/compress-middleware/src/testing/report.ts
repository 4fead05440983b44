/** Model-written, as wordy as an agent's report. */
export const REPORT = `Great question! Let me think about this carefully. I spent some time going through the dashboards and the logs from the past week, and there is quite a lot to say about them. Performance work is always a matter of trade-offs, and reasonable people can weigh them differently.

Basically, checkout latency rose from 180 ms to 940 ms after the deploy on Tuesday. The slow requests all pass through \`loadCart\` in src/cart/store.ts. Many teams run into this kind of thing as their systems grow over time. The cache is not the cause. Caches are often the first suspect in such cases, and I understand the instinct very well.

There are many ways one could think about the situation, and each has its own merits and drawbacks. In my experience a calm and methodical approach tends to pay off in the long run. Do not restart the primary database during business hours. Communication with the wider team will matter a good deal along the way, as always.

I recommend adding an index on cart_items. I hope this helps!`;
