"""A dense layer in 8-bit integers, on the widest vector instructions that the CPU has.

Inputs lie in 0..127 and weights in -127..127, so no instruction saturates and every CPU finds
the same sums. Each is then scaled by one float multiply and one add, which IEEE 754 fixes too.

Weights are laid out [block of 64 outputs][group of 4 inputs][output][input].
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from fairhearts.kernel.jit import intrinsic

ROWS = 4  # rows multiplied at once; buffers hold a multiple of this
BLOCK = 64
MOST = 127

_I8, _I16, _I32, _I64 = (ir.IntType(bits) for bits in (8, 16, 32, 64))


def _call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    kind = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)


def _dot_vnni(builder: Any, total: Any, inputs: Any, weights: Any) -> Any:
    name = f"llvm.x86.avx512.vpdpbusd.{32 * total.type.count}"
    return _call(builder, name, total.type, total, inputs, weights)


def _dot_avx2(builder: Any, total: Any, inputs: Any, weights: Any) -> Any:
    words = ir.VectorType(_I16, 16)
    octets = [builder.bitcast(each, ir.VectorType(_I8, 32)) for each in (inputs, weights)]
    pairs = _call(builder, "llvm.x86.avx2.pmadd.ub.sw", words, *octets)
    fours = _call(builder, "llvm.x86.avx2.pmadd.wd", total.type, pairs, words([1] * 16))
    return builder.add(total, fours)


def _dot_portable(builder: Any, total: Any, inputs: Any, weights: Any) -> Any:
    """Even and odd bytes are parted by shifts, which every vector unit does cheaply."""
    words = ir.VectorType(_I16, 2 * total.type.count)

    def halves(vector: Any, bits: int) -> tuple[Any, Any]:
        shift = vector.type([bits] * vector.type.count)
        return builder.ashr(builder.shl(vector, shift), shift), builder.ashr(vector, shift)

    x, w = (halves(builder.bitcast(each, words), 8) for each in (inputs, weights))
    pairs = builder.add(builder.mul(x[0], w[0]), builder.mul(x[1], w[1]))
    return builder.add(total, builder.add(*halves(builder.bitcast(pairs, total.type), 16)))


@dataclass(frozen=True)
class _Unit:
    """How a CPU adds four byte products to each lane, and how many sums fit its registers."""

    dot: Callable[[Any, Any, Any, Any], Any]
    lanes: int
    vectors: int


def _unit(context: Any) -> _Unit:
    features = context.codegen().magic_tuple()[2].split(",")
    if "+avx512vnni" in features:
        return _Unit(_dot_vnni, 16, 4)
    if "+avxvnni" in features:
        return _Unit(_dot_vnni, 8, 2)
    if "+avx2" in features:
        return _Unit(_dot_avx2, 8, 2)
    return _Unit(_dot_portable, 4, 2)


def _pointer(builder: Any, base: Any, kind: Any, *offsets: Any) -> Any:
    for offset in offsets:
        base = builder.gep(base, [_I64(offset) if isinstance(offset, int) else offset])
    return builder.bitcast(base, kind.as_pointer())


def _activate(builder: Any, values: Any) -> Any:
    lanes = values.type.count
    for comparison, bound in ((">", 0.0), ("<", float(MOST))):
        limit = values.type([bound] * lanes)
        values = builder.select(builder.fcmp_ordered(comparison, values, limit), values, limit)
    whole = builder.fptosi(values, ir.VectorType(_I32, lanes))
    return builder.trunc(whole, ir.VectorType(_I8, lanes))


@intrinsic
def tile(_: Any, x: Any, weights: Any, scales: Any, biases: Any, y: Any, sizes: Any) -> Any:
    """ROWS rows by BLOCK outputs. The arrays start at the tile; `sizes` are the row lengths of
    `x` and `y`. Bytes in `y` get a clipped ReLU, and floats the plain result.
    """

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        unit = _unit(context)
        source, matrix, scale, bias, target = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:5], args, strict=False)
        )
        inputs, outputs = cgutils.unpack_tuple(builder, args[5])
        ints, floats = (ir.VectorType(kind, unit.lanes) for kind in (_I32, ir.FloatType()))
        cells = [(row, unit.lanes * v) for row in range(ROWS) for v in range(unit.vectors)]
        sums = {cell: cgutils.alloca_once(builder, ints) for cell in cells}
        strip = _I64(unit.lanes * unit.vectors)
        with cgutils.for_range_slice(builder, _I64(0), _I64(BLOCK), strip) as (first, _):
            for total in sums.values():
                builder.store(ints([0] * unit.lanes), total)
            with cgutils.for_range_slice(builder, _I64(0), inputs, _I64(4)) as (at, _):
                group = builder.add(builder.mul(at, _I64(BLOCK)), builder.mul(first, _I64(4)))
                for (row, column), total in sums.items():
                    start = builder.mul(inputs, _I64(row))
                    four = builder.load(_pointer(builder, source, _I32, start, at), align=1)
                    one = builder.insert_element(ints(ir.Undefined), four, _I32(0))
                    every = builder.shuffle_vector(one, one, ints([0] * unit.lanes))
                    w = builder.load(_pointer(builder, matrix, ints, group, 4 * column), align=1)
                    builder.store(unit.dot(builder, builder.load(total), every, w), total)
            for (row, column), total in sums.items():
                factor, shift = (
                    builder.load(_pointer(builder, each, floats, first, column), align=1)
                    for each in (scale, bias)
                )
                values = builder.sitofp(builder.load(total), floats)
                values = builder.fadd(builder.fmul(values, factor), shift)
                if y.dtype == types.uint8:
                    values = _activate(builder, values)
                start = builder.mul(outputs, _I64(row))
                place = _pointer(builder, target, values.type, start, first, column)
                builder.store(values, place, align=1)

    return types.void(x, weights, scales, biases, y, sizes), generate
