"""LLVM's simplification, which shrinks what must be reversed."""

from collections.abc import Collection

from cotan._frontends.native import tools
from cotan._frontends.native.llvm.descriptors import fix_ranks
from cotan._frontends.native.llvm.equalities import hide_equalities, reveal_equalities
from cotan._frontends.native.llvm.stack_arrays import holders_of_small_arrays
from cotan._ir.llvm.capi import do, number, sized
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Value

_INSTCOMBINE = "instcombine<no-verify-fixpoint>"
# A division that ran on a path where the program skips it could give the derivative a NaN.
_LICM = "licm<no-allowspeculation>"
# Left out on purpose: vectorizing, and unrolling long loops; jump threading and redundancy elimination across
# iterations, which undo structure; loop idioms and memcpy formation, which hide types; and all that changes signatures.
_EARLY = f"lower-expect,simplifycfg,sroa,early-cse,{_INSTCOMBINE},simplifycfg"
_AFTER_INLINING = f"""
    sroa,early-cse<memssa>,correlated-propagation,simplifycfg,{_INSTCOMBINE},
    loop-mssa(loop-instsimplify,loop-simplifycfg,{_LICM},loop-rotate,{_LICM}),simplifycfg,{_INSTCOMBINE},
    loop(indvars,loop-deletion,loop-unroll-full),sroa,gvn<no-pre;no-load-pre>,sccp,{_INSTCOMBINE},correlated-propagation,adce,dse,
    loop-mssa({_LICM}),simplifycfg,{_INSTCOMBINE}"""
# Loops over the few coordinates of a vector are unrolled, which frees small arrays from memory.
_UNROLL_OPTIONS = ("-unroll-full-max-count=4", "-unroll-threshold=200")
_PIPELINE = f"""
    strip-nonlinetable-debuginfo,inferattrs,function({_EARLY}),always-inline,
    coro-cond(coro-early,cgscc(coro-split),coro-cleanup),
    cgscc(devirt<4>(inline,function-attrs,function({_AFTER_INLINING}),function-attrs)),
    function(lower-constant-intrinsics,sroa,instsimplify,simplifycfg),globaldce,strip-dead-prototypes"""
# Twice LLVM's threshold at -O3: a call costs a derivative more, since its two sweeps are joined only by the tape.
_INLINE_THRESHOLD = 500
# Where small arrays are left on the stack: enough for the eight corners of a cell, and for a function of them.
_WIDER_UNROLLING = ("-unroll-full-max-count=8", "-unroll-threshold=2000")
_WIDER_INLINING = 6000
# Without the second, LLVM gives up on a callee before it reads the call's own threshold.
_ONLY_CHOSEN_CALLS = ("-inline-threshold=0", "-inline-cost-full")
# A function with more gets only the early passes, since those for loops take quadratic time.
_MOST_BLOCKS = 8_000
_MOST_ROUNDS = 3


def allow_optimization(module: Module) -> None:
    """Undoes the `optnone` of -O0, and the `noinline` that it implies."""
    for function in module.functions:
        if function.attribute("optnone"):
            function.remove_attribute("optnone")
            function.remove_attribute("noinline")


def drop_debug_info_of_declarations(module: Module) -> None:
    """`strip-nonlinetable-debuginfo` aborts on two that differ only in linkage name, as a constructor's variants do."""
    for function in module.functions:
        if function.is_declaration:
            do.GlobalEraseMetadata(function, number.GetMDKindIDInContext(module.context.handle, *sized("dbg")))


def _keep_catches_apart(module: Module) -> None:
    """A function that handles an exception cannot be differentiated, nor can a caller that inlines it."""

    def callers(name: str) -> set[Value]:
        function = module.lookup(name)
        return {call.function for call in function.calls} if function else set()

    for function in callers("__cxa_end_catch") - callers("__cxa_rethrow"):
        if not function.attribute("alwaysinline"):
            function.add_attribute("noinline")


def _keep_loads(variable: Value) -> None:
    """What is read from an inactive variable must not be replaced by the active value that was stored there."""
    pending = variable.users
    while pending:
        user = pending.pop()
        if user.is_a("LoadInst"):
            do.SetVolatile(user, True)
        elif user.is_a("GetElementPtrInst") or user.is_a("ConstantExpr"):
            pending += user.users


def _optimized(module: Module, options: list[str]) -> Module:
    return module.context.parse(tools.run([tools.llvm_tool("opt"), *options], module.bitcode()), "")


def _without_small_arrays(module: Module) -> Module:
    """Inlines and unrolls more, in those functions alone where that may turn an array into values."""
    holders = holders_of_small_arrays(module)
    if not holders:
        return module
    calls = {call for each in holders.values() for call in each}
    for call in calls:
        call.add_string_attribute("function-inline-threshold", str(_WIDER_INLINING))
    # LLVM unrolls nothing in a function that is optimized for size.
    changed = {*holders, *(call.callee for call in calls)}
    spared = [each for each in module.functions if each not in changed and not each.is_declaration]
    spared = [each for each in spared if not each.attribute("optsize") and not each.attribute("optnone")]
    for function in spared:
        function.add_attribute("optsize")
    pipeline = f"cgscc(inline,function({''.join(_AFTER_INLINING.split())},sroa),function-attrs),globaldce"
    result = _optimized(module, [f"-passes={pipeline}", *_ONLY_CHOSEN_CALLS, *_WIDER_UNROLLING])
    for function in filter(None, (result.lookup(each.name) for each in spared)):
        function.remove_attribute("optsize")
    return result


def simplify(module: Module, kept: Collection[str], sealed: Collection[str]) -> Module:
    """A simplified copy. `kept` symbols stay even if unused; calls of `sealed` functions stay what they are."""
    linkages = {}
    for symbol in module.definitions:
        name = symbol.name
        if name in sealed or (name in kept and symbol.linkage != Linkage.EXTERNAL):
            linkages[name] = symbol.linkage
            # LLVM draws no conclusions from a body that the linker may replace.
            symbol.linkage = Linkage.WEAK_ANY if name in sealed else Linkage.WEAK_ODR
    for symbol in filter(None, map(module.lookup, sealed)):
        if symbol.is_a("Function"):
            symbol.remove_attribute("alwaysinline")
            symbol.add_attribute("nobuiltin")
        else:
            _keep_loads(symbol)
    _keep_catches_apart(module)
    has_descriptors = fix_ranks(module)
    drop_debug_info_of_declarations(module)
    hide_equalities(module)
    options = [f"-passes={''.join(_PIPELINE.split())}", f"-inline-threshold={_INLINE_THRESHOLD}", *_UNROLL_OPTIONS]
    huge = [each.name for each in module.functions if number.CountBasicBlocks(each) > _MOST_BLOCKS]
    if huge:
        module = _optimized(module, [f"-passes=always-inline,function({_EARLY})"])
    for function in filter(None, map(module.lookup, huge)):
        for at_odds in ("alwaysinline", "optsize", "minsize"):
            function.remove_attribute(at_odds)
        function.add_attribute("noinline")
        function.add_attribute("optnone")
    result = _optimized(module, options)
    if has_descriptors:
        # Each member that is found to be constant removes code that kept the next from being found.
        result = _optimized(result, options)
    for _ in range(_MOST_ROUNDS - 1):
        # Inlining has shown some tests to be constant, and the code that they skip need have no derivative.
        if not reveal_equalities(result, only_constant=True):
            break
        result = _optimized(result, options)
    result = _without_small_arrays(result)
    reveal_equalities(result)
    reveal_equalities(module)
    for function in filter(None, map(result.lookup, huge)):
        function.remove_attribute("optnone")
    for symbol in result.definitions:
        if symbol.name in linkages:
            symbol.linkage = linkages[symbol.name]
    return result
