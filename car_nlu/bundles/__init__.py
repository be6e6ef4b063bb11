"""The folders that hold a model: checkpoints, bundles and their manifests."""
