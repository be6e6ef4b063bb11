"""Make a checkpoint, with BERT if it needs it, into a self-contained, quantised bundle. This needs no torch."""

import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import onnxruntime
from onnx import numpy_helper
from onnx.external_data_helper import set_external_data
from safetensors.numpy import save_file

from car_nlu.bundles.bert_files import VOCABULARY, BertFiles, read_tokens
from car_nlu.bundles.checkpoint import whole_model
from car_nlu.bundles.config import HpifConfig
from car_nlu.bundles.known_names import names_file
from car_nlu.bundles.labels import SPECIAL_TOKENS
from car_nlu.bundles.manifest import (
    EARLY_MATRICES,
    EARLY_MODEL,
    GRAPH,
    HALF,
    MATRICES,
    MODEL,
    NAMES,
    PRUNED,
    SHIPPED,
    Manifest,
    read_manifest,
    writing,
)
from car_nlu.errors import ModelError
from car_nlu.preparing.encoder_graph import FUSED, Encoder, Weights
from car_nlu.text.normalising import is_folded

_WORDS = "bert.embeddings.word_embeddings.weight"

_log = logging.getLogger(__name__)


def prepare_shipped(bundle: Path, get_bert: Callable[[], BertFiles], *, cuda: bool = False) -> None:
    """The default bundle: the whole Auto-HPIF, with the pruned one to read first."""
    prepare(SHIPPED["hpif"], bundle, get_bert, early=PRUNED, cuda=cuda)


def prepare(
    checkpoint: Path, bundle: Path, get_bert: Callable[[], BertFiles], *, early: Path | None = None, cuda: bool = False
) -> None:
    """Write `bundle`, replacing an earlier one only once the new one is whole.

    `early` is a pruned checkpoint, which will read each utterance first. With `cuda` the bundle serves a GPU too.
    """
    manifest, get_bert = read_manifest(checkpoint, "checkpoint"), cache(partial(_held, get_bert))
    first = read_manifest(early, "checkpoint") if early else None
    if first and (first.model, manifest.model, first.labels) != ("hpif", "hpif", manifest.labels):
        raise ModelError(f"{early} and {checkpoint} must both be Auto-HPIF, with the same labels")
    with (
        writing(bundle, "bundle", replace(manifest, early=first.calibration if first else None)) as draft,
        _explained(),
    ):
        _write(checkpoint, manifest, get_bert, draft / MODEL, MATRICES, cuda)
        if early and first:
            _write(early, first, get_bert, draft / EARLY_MODEL, EARLY_MATRICES, False)
        shutil.copyfile(names_file(checkpoint), draft / NAMES)


def _held(get_bert: Callable[[], BertFiles]) -> BertFiles:
    """Read once for both sizes."""
    bert = get_bert()
    return replace(bert, held=bert.read_weights())


def _write(
    checkpoint: Path, manifest: Manifest, get_bert: Callable[[], BertFiles], path: Path, matrices_file: str, cuda: bool
) -> None:
    draft = path.parent
    _log.info("[1/3] Gathering the weights of %s", checkpoint.name)
    weights, vocabulary = whole_model(checkpoint, get_bert)
    _log.info("[2/3] Building the graph")
    graph, tokens = onnx.load(checkpoint / GRAPH), read_tokens(vocabulary)
    with TemporaryDirectory(dir=draft) as scratch:
        if manifest.model == "hpif":
            tokens = _keep_characters(weights, tokens)
            graph, matrices = _hpif(graph, weights, HpifConfig(**manifest.config), Path(scratch))
        else:
            graph, matrices = _quantised(graph, weights, Path(scratch))
            _drop_zeros(graph.graph)
    _log.info("[3/3] Writing it")
    _save(graph, matrices, path, matrices_file)
    if cuda:
        save_file({name: weight.astype("float16") for name, weight in weights.items()}, draft / HALF)
        shutil.copymode(path, draft / HALF)
    (draft / VOCABULARY).write_text("\n".join(tokens), encoding="utf-8")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (ModelError, OSError):
        raise
    except Exception as error:  # ONNX's and ONNX Runtime's errors share no base class.
        raise ModelError(f"preparing failed with {error!r}; is the disk or the memory full?") from error


def fill_graph(graph: onnx.ModelProto, weights: Weights) -> onnx.ModelProto:
    """Put the weights into a graph whose initialisers are empty."""
    for tensor in graph.graph.initializer:
        array = weights.get(tensor.name.removeprefix("model."))
        if array is None or array.shape != tuple(tensor.dims):
            raise ModelError(f"the checkpoint's graph needs {tensor.name} of shape {tuple(tensor.dims)}, and lacks it")
        tensor.raw_data = array.tobytes()
    return graph


def _keep_characters(weights: Weights, tokens: list[str]) -> list[str]:
    """Text is read a normalised character at a time, so seven tenths of BERT's vocabulary can never be used."""
    kept = [index for index, token in enumerate(tokens) if is_folded(token) or token in SPECIAL_TOKENS]
    weights[_WORDS] = weights[_WORDS][kept]
    return [tokens[index] for index in kept]


def _hpif(
    graph: onnx.ModelProto, weights: Weights, config: HpifConfig, scratch: Path
) -> tuple[onnx.ModelProto, set[str]]:
    """With a fused encoder in the place of the exported one."""
    exported = [node for node in graph.graph.node if "/bert/" in node.name]
    encoded = next(node for node in reversed(exported) if node.op_type == "LayerNormalization").output[0]
    graph.graph.value_info.append(
        onnx.helper.make_tensor_value_info(encoded, onnx.TensorProto.FLOAT, [1, "tokens", weights[_WORDS].shape[1]])
    )
    heads, matrices = _quantised(_from(graph, encoded), weights, scratch)
    attention_heads = config.kept_heads or config.bert.get("num_attention_heads", 12)
    layers = config.bert.get("num_hidden_layers", 12)
    encoder = Encoder(weights, layers, attention_heads, encoded, pruned=bool(config.kept_heads))
    nodes = [*encoder.nodes, *heads.graph.node]
    heads.graph.ClearField("node")
    heads.graph.node.extend(nodes)
    heads.graph.initializer.extend(encoder.initialisers)
    heads.graph.input[0].CopyFrom(graph.graph.input[0])
    if FUSED not in (opset.domain for opset in heads.opset_import):
        heads.opset_import.append(onnx.helper.make_opsetid(FUSED, 1))
    return heads, matrices | encoder.matrices


def _from(graph: onnx.ModelProto, tensor: str) -> onnx.ModelProto:
    """The part of the graph that follows `tensor`."""
    return onnx.utils.Extractor(graph).extract_model([tensor], [output.name for output in graph.graph.output])


def _quantised(graph: onnx.ModelProto, weights: Weights, scratch: Path) -> tuple[onnx.ModelProto, set[str]]:
    from onnxruntime.quantization import QuantType, quantize_dynamic

    fold(fill_graph(graph, weights), scratch / "float.onnx")
    logging.getLogger().addFilter(lambda record: "pre-processing" not in str(record.msg))  # Folding was that.
    quantize_dynamic(
        scratch / "float.onnx",
        scratch / "int8.onnx",
        op_types_to_quantize=["MatMul", "Gather", "LSTM"],
        nodes_to_exclude=[
            one.name for one in graph.graph.node if one.op_type == "Gather" and "embedding." not in one.input[0]
        ],
        per_channel=True,
        reduce_range=True,  # With all eight bits, sums overflow on x86 CPUs that lack VNNI.
        weight_type=QuantType.QInt8,
    )
    graph = onnx.load(scratch / "int8.onnx")
    return graph, {node.input[1] for node in graph.graph.node if node.op_type == "MatMulInteger"}


def _drop_zeros(graph: onnx.GraphProto) -> None:
    """Store the identity matrix that SDJN's last loop gives its GRU as a sparse one."""
    for body in (one.g for node in graph.node for one in node.attribute if node.op_type == "Loop"):
        inputs = {node.input[1] for node in body.node if node.op_type == "GRU"}
        for tensor in [one for one in body.initializer if one.name in inputs]:
            values = numpy_helper.to_array(tensor).ravel()
            parts = (
                numpy_helper.from_array(values[values != 0], tensor.name),
                numpy_helper.from_array(values.nonzero()[0]),
            )
            body.sparse_initializer.append(onnx.helper.make_sparse_tensor(*parts, tensor.dims))
            body.initializer.remove(tensor)


def fold(graph: onnx.ModelProto, path: Path) -> None:
    """Fold constants: a weight behind a Transpose would silently stay float."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.intra_op_num_threads = 1  # So that the bundle does not depend on how sums are divided.
    options.optimized_model_filepath = str(path)
    options.log_severity_level = 3
    onnxruntime.InferenceSession(graph.SerializeToString(), options, providers=["CPUExecutionProvider"])


def _save(graph: onnx.ModelProto, matrices: set[str], path: Path, matrices_file: str) -> None:
    """Put the quantised matrices in a file of their own, which nearly halves the memory that a loaded model holds.

    ONNX Runtime repacks them and lets go of that file. It would keep other weights mapped, and a bundle copied over a
    running one would then change its answers, so those stay inside the graph.
    """
    for tensor in graph.graph.initializer:
        if tensor.name in matrices:
            set_external_data(tensor, matrices_file)
    onnx.save(graph, path)
    shutil.copymode(path, path.with_name(matrices_file))
