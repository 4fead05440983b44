"""Its guard, offline and with its defaults."""

import logging
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

logging.disable(logging.INFO)

# The package imports PyTorch for a training loss that its guard never uses.
for name in ("torch", "torch.nn", "torch.nn.functional"):
    sys.modules[name] = MagicMock()

from ct_toolkit.core.compression_guard import ContextCompressionGuard
from ct_toolkit.identity.embedding import IdentityEmbeddingLayer

# Its wrapper needs a provider's client. The guard itself uses only these two parts of it.
config = SimpleNamespace(log_requests=False, drift_alert_callback=None)
guard = ContextCompressionGuard(SimpleNamespace(_identity_layer=IdentityEmbeddingLayer(), _config=config))


def audit(compaction):
    messages = [{"content": message["content"] or ""} for message in compaction["before"]]
    return bool(guard.analyze_summary_drift(messages, compaction["summary"])["drift_detected"])
