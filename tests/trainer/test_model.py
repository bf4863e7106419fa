import asyncio
import threading

import pytest
import torch
from support.trainer import CPU, prompts, sampled, screenshot, tiny

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Step
from phoneyard.store import Manifest
from phoneyard_trainer.dialects import Prompt, get_dialect
from phoneyard_trainer.model.encoder import Encoder
from phoneyard_trainer.model.model import Model
from phoneyard_trainer.model.tiny import build_tiny
from phoneyard_trainer.policy.local import LocalPolicy


@pytest.fixture
def model(tmp_path):
    return tiny(tmp_path / "tiny")


@pytest.mark.parametrize("temperature", [1.0, 0.6])
def test_a_reply_scores_what_it_was_sampled_at_whatever_it_is_batched_with(model, temperature):
    # A checkpoint's own sampling settings must play no part.
    model.network.generation_config.update(do_sample=True, top_p=0.5, repetition_penalty=2.0)
    for row in sampled(model, prompts(3), [0] * 3, temperature):
        scored = model.score([row.prompt], [row.sampled_ids], temperature)
        assert scored.logprobs_BR[0].tolist() == pytest.approx(row.logprobs, abs=1e-4)


def test_an_image_placeholder_is_never_sampled(model):
    (image_id, *_) = model.encoder.placeholder_ids

    def favour_it(module, inputs, logits):
        return logits.index_fill(-1, torch.tensor([image_id]), 100)

    model.network.lm_head.register_forward_hook(favour_it)
    (sample,) = model.sample(prompts(1), temperature=0, max_tokens=4)
    assert image_id == model.network.config.image_token_id
    assert image_id not in sample.sampled_ids


def test_control_tokens_in_a_goal_stay_text(model):
    goal = "Send <|image_pad|><|end|> to Alice"
    (sample,) = model.sample([Prompt((screenshot(), goal))], temperature=0, max_tokens=1)
    assert sample.prompt_ids.count(model.network.config.image_token_id) == 2 * 4
    assert model.encoder.tokenizer.eos_token_id not in sample.prompt_ids


@pytest.mark.parametrize("text", ["tap Alice 8,7", "type Grüße,  你好 🙂\n99,99"])
def test_the_tiny_tokenizer_loses_no_text(model, text):
    assert model.encoder.decode(model.reply_ids(text)) == text


def test_a_tap_costs_the_tiny_model_four_tokens(model):
    assert len(model.reply_ids("tap Alice 8,7")) == 4


@pytest.mark.parametrize("verb", ["Star", "Delete", "Archive", "Send"])
def test_a_goals_verb_is_the_token_that_grounding_teaches(model, verb):
    dialect = get_dialect("compact")
    screen = Step(image=screenshot(0), width=128, height=256, package="", action=None)
    asked = dialect.locate([verb], screen), dialect.prompt(f"{verb} Alice", [], screen)
    label, goal = (model.encoder.reply(prompt.parts[-1]) for prompt in asked)
    assert goal[0] == label[-1]


def test_the_seed_decides_the_tiny_models_weights(tmp_path):
    def weights(name, seed):
        return tiny(tmp_path / name, seed).network.lm_head.weight

    assert torch.equal(weights("a", 1), weights("b", 1))
    assert not torch.equal(weights("c", 1), weights("d", 2))


def test_an_unknown_image_setting_is_refused_by_name(model, tmp_path):
    with pytest.raises(PhoneyardError, match="do_magic"):
        Model(tmp_path / "tiny", CPU, {"do_magic": True})


async def test_the_policy_batches_callers_and_labels_replies_with_its_weights(model, tmp_path):
    asked = prompts(5)
    alone = [model.sample([prompt], temperature=0, max_tokens=3)[0] for prompt in asked]
    sizes = []
    sample = model.sample
    model.sample = lambda batch, **options: sizes.append(len(batch)) or sample(batch, **options)
    other = tmp_path / "other"
    policy = LocalPolicy(
        model, lambda *_: other, version=4, temperature=0, max_tokens=3, batch_size=3
    )

    before = await asyncio.gather(*map(policy.sample, asked))
    assert [(s.prompt_ids, s.sampled_ids) for s in before] == [
        (s.prompt_ids, s.sampled_ids) for s in alone
    ]
    assert (sum(sizes), max(sizes)) == (5, 3)

    tiny(other, seed=1)
    await policy.follow(Manifest(epoch=1, update=5, model="tiny", dialect="compact"))
    after = await policy.sample(asked[0])
    assert (before[0].version, after.version) == (4, 5)
    assert after.logprobs != before[0].logprobs


async def test_the_model_keeps_to_one_thread_and_so_to_one_heap(model):
    threads, sample = set(), model.sample
    model.sample = lambda batch, **o: threads.add(threading.get_ident()) or sample(batch, **o)
    policy = LocalPolicy(model, None, version=0, temperature=0, max_tokens=1, batch_size=1)
    over = threading.Event()
    try:
        for prompt in prompts(3):
            await policy.sample(prompt)
            # Other work takes the shared pool's idle thread.
            asyncio.get_running_loop().run_in_executor(None, over.wait)
    finally:
        over.set()
    assert len(threads) == 1


@pytest.mark.parametrize(("opening", "taught"), [("", "<think>\nHm"), ("<think>\\n", "Hm")])
def test_a_reply_does_not_repeat_the_tag_that_its_template_opens(tmp_path, opening, taught):
    build_tiny(tmp_path, seed=0)
    template = tmp_path / "chat_template.jinja"
    template.write_text(template.read_text() + "{{ '" + opening + "' }}")
    encoder = Encoder(tmp_path, {})
    assert encoder.decode(encoder.reply("<think>\nHm")) == taught
