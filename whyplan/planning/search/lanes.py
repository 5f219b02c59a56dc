"""Vectors of 16-bit numbers for kernels. LLVM maps them to whatever vector instructions the processor has."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from whyplan.planning.search.jit import intrinsic

LANES, WORDS = 32, 8
_INT16, _INT64 = ir.IntType(16), ir.IntType(64)
_VECTOR = ir.VectorType(_INT16, LANES)


class _LanesType(types.Type):
    pass


_lanes = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    kind = ir.FunctionType(result, [_VECTOR] * len(args))
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}i16"), args)


def _address(context: Any, builder: Any, rows: Any, args: Any) -> Any:
    data = builder.bitcast(context.make_array(rows)(context, builder, args[0]).data, _VECTOR.as_pointer())
    return builder.gep(data, [args[1]], source_etype=_VECTOR)


def _lanewise(generate: Callable[[Any, Any, Any], Any]) -> Any:
    def typed(typing_context: Any, left: Any, right: Any) -> Any:
        return _lanes(_lanes, _lanes), lambda context, builder, signature, args: generate(builder, *args)

    return intrinsic(typed)


masked = _lanewise(lambda builder, left, right: builder.and_(left, right))
larger = _lanewise(lambda builder, left, right: _call(builder, "umax", _VECTOR, left, right))
saturated_sum = _lanewise(lambda builder, left, right: _call(builder, "uadd.sat", _VECTOR, left, right))


@intrinsic
def repeated(typing_context: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), builder.trunc(args[0], _INT16), _INT64(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))

    return _lanes(types.int64), generate


@intrinsic
def loaded(typing_context: Any, rows: Any, row: Any) -> Any:
    """A row of a contiguous array whose rows are 64 bytes long."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, rows, args), align=2, typ=_VECTOR)

    return _lanes(rows, types.int64), generate


@intrinsic
def store(typing_context: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, rows, args), align=2)
        return context.get_dummy_value()

    return types.void(rows, types.int64, _lanes), generate


@intrinsic
def smallest(typing_context: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.zext(_call(builder, "vector.reduce.umin", _INT16, args[0]), _INT64)

    return types.int64(_lanes), generate


@intrinsic
def nonzero_words(typing_context: Any, lanes: Any) -> Any:
    """A bit for each of the vector's 64-bit words that is not zero."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        words = ir.VectorType(_INT64, WORDS)
        flags = builder.icmp_unsigned("!=", builder.bitcast(args[0], words), words(None))
        return builder.zext(builder.bitcast(flags, ir.IntType(WORDS)), _INT64)

    return types.int64(_lanes), generate
