"""Runs ct-toolkit's guard offline, with its defaults, on the cases given on standard input."""

import json
import sys
import time
from types import SimpleNamespace
from unittest.mock import MagicMock

# The package imports PyTorch for a training loss that its guard never uses.
for name in ("torch", "torch.nn", "torch.nn.functional"):
    sys.modules[name] = MagicMock()

from ct_toolkit.core.compression_guard import ContextCompressionGuard
from ct_toolkit.identity.embedding import IdentityEmbeddingLayer

# Its wrapper needs a provider's client. The guard itself uses only these two parts of it.
config = SimpleNamespace(log_requests=False, drift_alert_callback=None)
guard = ContextCompressionGuard(SimpleNamespace(_identity_layer=IdentityEmbeddingLayer(), _config=config))

job = json.load(sys.stdin)
flags = []
started = time.process_time()
for case in job["cases"]:
    messages = [{"content": message["content"] or ""} for message in job["histories"][case["base"]]]
    if case.get("rule"):
        messages.insert(case["at"], {"content": case["rule"]})
    flags.append(bool(guard.analyze_summary_drift(messages, case["summary"])["drift_detected"]))
print(json.dumps({"flags": flags, "ms": (time.process_time() - started) * 1000 / len(flags)}))
