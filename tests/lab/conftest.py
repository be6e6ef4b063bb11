import pytest
import torch

from car_nlu.bundles.labels import OUTPUTS


@pytest.fixture(scope="session")
def changed_outputs():
    """Which of a model's outputs change when the trained weights of one part do."""

    @torch.no_grad()
    def changed(model, batch, part):
        before = model(batch.ids, batch.mask)
        for name, weight in model.named_parameters():
            if weight.requires_grad and f"{name}.".startswith(f"{part}."):
                weight += torch.randn_like(weight)
        after = model(batch.ids, batch.mask)
        return {name for name in OUTPUTS if not torch.allclose(before[name], after[name], atol=1e-6, rtol=0)}

    return changed
