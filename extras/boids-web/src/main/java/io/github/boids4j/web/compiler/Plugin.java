package io.github.boids4j.web.compiler;

import io.github.boids4j.internal.math.Floats;
import io.github.boids4j.web.bridge.BrowserRuntime;
import io.github.boids4j.web.jdk.Arithmetic;
import io.github.boids4j.web.jdk.Decimals;
import io.github.boids4j.web.jdk.Missing;
import io.github.boids4j.web.jdk.OneThread;
import io.github.boids4j.web.jdk.StrictFunctions;
import io.github.boids4j.web.jdk.Text;
import java.util.Map;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenRegistry;
import org.teavm.backend.wasm.model.instruction.WasmFloatBinaryOperation;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.model.MethodReference;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Puts the stand-ins in place, and has WebAssembly's own instructions do what TeaVM would ask of JavaScript. */
public final class Plugin implements TeaVMPlugin {
    /** IEEE 754 fixes the result of each. */
    private static final Map<String, WasmFloatUnaryOperation> INSTRUCTIONS = Map.of(
            "abs", WasmFloatUnaryOperation.ABS,
            "ceil", WasmFloatUnaryOperation.CEIL,
            "floor", WasmFloatUnaryOperation.FLOOR,
            "rint", WasmFloatUnaryOperation.NEAREST,
            "sqrt", WasmFloatUnaryOperation.SQRT);

    @Override
    public void install(TeaVMHost host) {
        host.add(new StandIns(
                Arithmetic.class,
                Decimals.class,
                Missing.class,
                OneThread.class,
                StrictFunctions.class,
                Text.class,
                BrowserRuntime.class));
        host.add(new OwnRegex());
        host.add(new NoLocks());
        host.add(new InlineAccessors());
        host.getExtension(TeaVMWasmGCHost.class).contributeToCodeGen((_, registry) -> {
            INSTRUCTIONS.forEach((name, operation) -> inline(registry, Math.class, name, double.class, operation));
            inline(registry, Math.class, "abs", float.class, WasmFloatUnaryOperation.ABS);
            // A double's root, rounded again, is the float's.
            inline(registry, Floats.class, "sqrt", float.class, WasmFloatUnaryOperation.SQRT);
            registry.inlineIntrinsics()
                    .registerIntrinsic(
                            new MethodReference(Floats.class, "isAtLeast", float.class, float.class, int.class),
                            (call, context, code) -> {
                                call.getArguments().forEach(argument -> context.generate(code, argument));
                                code.floatBinary(WasmFloatType.FLOAT32, WasmFloatBinaryOperation.GE);
                            });
        });
    }

    private static void inline(
            WasmGCCodeGenRegistry registry,
            Class<?> owner,
            String name,
            Class<?> type,
            WasmFloatUnaryOperation operation) {
        registry.inlineIntrinsics()
                .registerIntrinsic(new MethodReference(owner, name, type, type), (call, context, code) -> {
                    context.generate(code, call.getArguments().getFirst());
                    code.floatUnary(type == float.class ? WasmFloatType.FLOAT32 : WasmFloatType.FLOAT64, operation);
                });
    }
}
