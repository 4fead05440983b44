import dagc
from dagc.compressor import decision_loss_frontier, verify_no_decision_loss
from dagc.extraction import extract_decisions

# Ours. Its own default is 0.87.
TARGET_REDUCTION = 0.5


def compress(history, reduction=TARGET_REDUCTION):
    # Its rescue needs each history to extend the one before.
    return dagc.compress(history, target_reduction=reduction, enable_rescue=False)


def step(history):
    # The task tells one conversation from another.
    return dagc.compress(history, target_reduction=TARGET_REDUCTION, session_id=history[1]["content"])


def extract(history):
    return len(extract_decisions(history))


def verify(pair):
    return len(verify_no_decision_loss(*pair))


def frontier(pair):
    return len(decision_loss_frontier(*pair))


def drr(history):
    from dagc_eval import compute_drr

    return compute_drr(history, verbose=False)["DRR_soft"]
