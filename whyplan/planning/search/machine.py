"""Processor instructions that Numba has no name for: prefetching, bit counting, and a lock between kernels."""

from typing import Any

from llvmlite import ir
from numba import types

from whyplan.planning.search.jit import intrinsic

_INT32, _INT64 = ir.IntType(32), ir.IntType(64)


def _first(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return context.make_array(kind)(context, builder, array).data


@intrinsic
def prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    """Starts loading the array's element at this flat index into the cache."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pointer = ir.IntType(8).as_pointer()
        kind = ir.FunctionType(ir.VoidType(), [pointer, _INT32, _INT32, _INT32])
        address = builder.bitcast(builder.gep(_first(context, builder, array, args[0]), [args[1]]), pointer)
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind), [address, *map(_INT32, (0, 3, 1))]
        )
        return context.get_dummy_value()

    return types.void(array, types.int64), generate


@intrinsic
def lowest_bit(typing_context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.cttz(args[0], ir.IntType(1)(1))


@intrinsic
def count_bits(typing_context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic
def exchange(typing_context: Any, cell: Any, value: Any) -> Any:
    """Atomically writes `cell[0]` and returns what it held. No memory access moves across it."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.atomic_rmw("xchg", _first(context, builder, cell, args[0]), args[1], "acq_rel")

    return types.int64(cell, types.int64), generate


@intrinsic
def peek(typing_context: Any, cell: Any) -> Any:
    """Reads `cell[0]` afresh."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load_atomic(_first(context, builder, cell, args[0]), "monotonic", 8, typ=_INT64)

    return types.int64(cell), generate


@intrinsic
def publish(typing_context: Any) -> Any:
    """Another thread that sees a later write also sees all earlier ones."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.fence("release")
        return context.get_dummy_value()

    return types.void(), generate
