"""`phoneyard eval` and `phoneyard agent`. They need torch only if a checkpoint plays."""

from phoneyard_trainer.evaluation.cli.agent import app as agent_app
from phoneyard_trainer.evaluation.cli.evaluate import app as eval_app

__all__ = ["agent_app", "eval_app"]
