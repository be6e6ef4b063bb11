"""Make a checkpoint, with BERT if it needs it, into a self-contained int8 bundle. This needs no torch."""

import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx.external_data_helper import set_external_data
from onnxruntime.quantization import QuantType, quantize_dynamic

from car_nlu.errors import ModelError
from car_nlu.runtime.bert_files import VOCABULARY, BertFiles
from car_nlu.runtime.checkpoint import whole_model
from car_nlu.runtime.manifest import GRAPH, MATRICES, MODEL, read_manifest, writing

_log = logging.getLogger(__name__)


def prepare(checkpoint: Path, bundle: Path, get_bert: Callable[[], BertFiles]) -> None:
    """Write `bundle`, replacing an earlier one only once the new one is whole."""
    manifest = read_manifest(checkpoint, "checkpoint")
    with writing(bundle, "bundle", manifest) as draft, _explained():
        _log.info("[1/3] Gathering the weights")
        weights, vocabulary = whole_model(checkpoint, get_bert)
        _log.info("[2/3] Building the graph")
        with TemporaryDirectory(dir=draft) as scratch:
            folded, quantised = Path(scratch, "float.onnx"), Path(scratch, "int8.onnx")
            _fold(fill_graph(onnx.load(checkpoint / GRAPH), weights), folded)
            del weights
            _log.info("[3/3] Quantising to int8")
            _quantise(folded, quantised, manifest.model)
            _save(onnx.load(quantised), draft)
        shutil.copyfile(vocabulary, draft / VOCABULARY)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (ModelError, OSError):
        raise
    except Exception as error:  # ONNX's and ONNX Runtime's errors share no base class.
        raise ModelError(f"preparing failed with {error!r}; is the disk or the memory full?") from error


def fill_graph(graph: onnx.ModelProto, weights: dict[str, NDArray[Any]]) -> onnx.ModelProto:
    """Put the weights into a graph whose initialisers are empty."""
    for tensor in graph.graph.initializer:
        array = weights.get(tensor.name.removeprefix("model."))
        if array is None or array.shape != tuple(tensor.dims):
            raise ModelError(f"the checkpoint's graph needs {tensor.name} of shape {tuple(tensor.dims)}, and lacks it")
        tensor.raw_data = array.tobytes()
    return graph


def _fold(graph: onnx.ModelProto, path: Path) -> None:
    """Fold constants: a weight behind a Transpose would silently stay float."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(path)
    options.log_severity_level = 3
    onnxruntime.InferenceSession(graph.SerializeToString(), options, providers=["CPUExecutionProvider"])


def _quantise(source: Path, path: Path, model: str) -> None:
    chosen = [node.name for node in onnx.load(source).graph.node if _is_large(node, model)]
    logging.getLogger().addFilter(lambda record: "pre-processing" not in str(record.msg))  # Folding was that.
    quantize_dynamic(
        source,
        path,
        op_types_to_quantize=["MatMul", "Gather", "LSTM"],
        nodes_to_quantize=chosen,
        per_channel=True,
        reduce_range=True,  # With all eight bits, sums overflow on x86 CPUs that lack VNNI.
        weight_type=QuantType.QInt8,
    )


def _save(graph: onnx.ModelProto, folder: Path) -> None:
    """Put the int8 matrices in a file of their own, which nearly halves the memory that a loaded model holds.

    ONNX Runtime repacks them and lets go of that file. It would keep other weights mapped, and a bundle copied over a
    running one would then change its answers, so those stay inside the graph.
    """
    matrices = {node.input[1] for node in graph.graph.node if node.op_type == "MatMulInteger"}
    for tensor in graph.graph.initializer:
        if tensor.name in matrices:
            set_external_data(tensor, MATRICES)
    onnx.save(graph, folder / MODEL)
    shutil.copymode(folder / MODEL, folder / MATRICES)


def _is_large(node: onnx.NodeProto, model: str) -> bool:
    """Auto-HPIF's heads stay float, as they cost little beside BERT. SDJN must fit in the package."""
    if node.op_type == "Gather":
        return bool(node.input[0].endswith(("word_embeddings.weight", "embedding.weight")))
    return model == "sdjn" or "/bert/" in node.name
