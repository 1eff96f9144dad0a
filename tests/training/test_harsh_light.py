import numpy as np

from training.render.harsh_light import in_harsh_light


def test_harsh_light_is_seeded_and_by_turns_clips_tints_and_veils():
    orange_on_black = np.zeros((64, 64, 3), np.uint8)
    orange_on_black[:, ::2], orange_on_black[:8] = (230, 150, 60), 235
    orange_on_black[24:40, 24:40] = 0
    lit = [in_harsh_light(np.random.default_rng(seed), orange_on_black) for seed in range(200)]
    assert np.array_equal(lit[0], in_harsh_light(np.random.default_rng(0), orange_on_black))
    whites = np.array([each[:4].mean(axis=(0, 1)) for each in lit])
    assert (whites.min(axis=1) > 253).any()
    assert (whites[:, 0] > 2 * whites[:, 2]).any() and (whites[:, 2] > 1.4 * whites[:, 0]).any()
    assert max(each[28:36, 28:36].mean() for each in lit) > 150
