import numpy as np

from car_nlu.preparing.encoder_graph import in_four_bits


def restored(blocks):
    numbers, scales = in_four_bits(blocks)
    assert numbers.max() <= 15
    return (numbers.astype(np.float32) - 8) * scales[..., None]


def test_a_block_of_whole_steps_and_an_empty_one_come_back_as_they_were():
    blocks = np.array([[np.arange(-8, 8) / 4, np.arange(8, -8, -1), np.zeros(16)]], np.float32)
    np.testing.assert_allclose(restored(blocks), blocks, atol=1e-6)


def test_it_is_nearer_than_rounding_to_the_largest_weight():
    blocks = np.random.default_rng(1).normal(size=(50, 12, 64)).astype(np.float32)
    step = np.abs(blocks).max(-1, keepdims=True) / 7
    assert np.square(restored(blocks) - blocks).mean() < 0.8 * np.square(np.rint(blocks / step) * step - blocks).mean()
