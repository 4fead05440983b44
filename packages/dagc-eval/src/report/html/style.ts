export const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2330; background: #fff; max-width: 1080px; margin: 0 auto; padding: 24px; }
h1 { font-size: 26px; }
h2 { font-size: 20px; margin-top: 40px; border-bottom: 1px solid #d9dee7; overflow-wrap: anywhere; }
h3 { font-size: 16px; margin: 24px 0 4px; }
p { max-width: 80ch; }
svg { max-width: 100%; height: auto; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; margin: 8px 0 16px; font-variant-numeric: tabular-nums; font-size: 14px; }
th, td { text-align: left; padding: 4px 18px 4px 0; border-bottom: 1px solid #e6eaf0; }
.pair { display: flex; flex-wrap: wrap; gap: 0 24px; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; font-size: 13px; max-width: none; margin: 6px 0; }
.legend i { display: inline-block; width: 11px; height: 11px; border-radius: 50%; margin-right: 5px; }
details { border-top: 1px solid #e6eaf0; padding: 4px 0; content-visibility: auto; contain-intrinsic-size: auto 120px; }
summary { cursor: pointer; font-size: 13px; color: #4a5568; }
.stretch { display: grid; grid-template-columns: 170px minmax(0, 1fr); gap: 10px; margin: 2px 0; padding: 2px 8px; border-left: 3px solid; }
.stretch pre { margin: 0; font: 12px/1.45 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; max-height: 14em; overflow-y: auto; }
.stretch small { font-size: 12px; }
.kept { border-color: #2f855a; background: #f0faf4; }
.cut { border-color: #c53030; background: #fdf3f3; color: #6b7280; }
`;
