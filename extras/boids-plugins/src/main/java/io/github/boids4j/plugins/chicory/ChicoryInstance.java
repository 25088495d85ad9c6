package io.github.boids4j.plugins.chicory;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.dylibso.chicory.runtime.ExportFunction;
import com.dylibso.chicory.runtime.Instance;
import io.github.boids4j.plugins.sandbox.WasmInstance;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

final class ChicoryInstance implements WasmInstance {
    private static final ValueLayout FLOAT = ValueLayout.JAVA_FLOAT_UNALIGNED.withOrder(LITTLE_ENDIAN);
    private static final ValueLayout INT = ValueLayout.JAVA_INT_UNALIGNED.withOrder(LITTLE_ENDIAN);
    private static final ValueLayout LONG = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(LITTLE_ENDIAN);

    /**
     * C2 does not inline through a handle that is no constant. Inlined into a step, the module's code would lie too deep
     * for its accesses to memory to be inlined in turn, and would take several times as long.
     */
    private static final MethodHandle APPLY = findApply();

    private final Instance instance;
    private final TrackedMemory memory;

    ChicoryInstance(Instance instance) {
        this.instance = instance;
        memory = instance.memory() instanceof TrackedMemory own ? own : new TrackedMemory(0);
    }

    @Override
    public Function function(String name) {
        MethodHandle function = APPLY.bindTo(instance.export(name));
        long[] arguments = new long[instance.exportType(name).params().size()];
        int resultCount = instance.exportType(name).returns().size();
        return values -> {
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = values[i];
            }
            // Chicory gives up on a thread that has been interrupted, but a step does not.
            boolean wasInterrupted = Thread.interrupted();
            try {
                long[] results = (long[]) function.invokeExact(arguments);
                for (int i = 0; i < resultCount; i++) {
                    values[i] = (int) results[i];
                }
            } catch (IndexOutOfBoundsException e) {
                throw new IllegalStateException("memory access out of bounds", e);
            } catch (RuntimeException | Error e) {
                throw e;
            } catch (Throwable e) {
                throw new AssertionError("apply throws nothing that is checked", e);
            } finally {
                if (wasInterrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        };
    }

    @Override
    public float[] read(int address, float[] into, int count) {
        MemorySegment.copy(memory.segment, FLOAT, address, into, 0, count);
        return into;
    }

    @Override
    public int[] read(int address, int[] into, int count) {
        MemorySegment.copy(memory.segment, INT, address, into, 0, count);
        return into;
    }

    @Override
    public long[] read(int address, long[] into, int count) {
        MemorySegment.copy(memory.segment, LONG, address, into, 0, count);
        return into;
    }

    @Override
    public void write(int address, float[] values, int count) {
        memory.mark(address, count * Float.BYTES);
        MemorySegment.copy(values, 0, memory.segment, FLOAT, address, count);
    }

    @Override
    public void write(int address, int[] values, int count) {
        memory.mark(address, count * Integer.BYTES);
        MemorySegment.copy(values, 0, memory.segment, INT, address, count);
    }

    @Override
    public void write(int address, long[] values, int count) {
        memory.mark(address, count * Long.BYTES);
        MemorySegment.copy(values, 0, memory.segment, LONG, address, count);
    }

    @Override
    public void writeInt(int address, int value) {
        memory.writeI32(address, value);
    }

    @Override
    public void keepMemory() {
        memory.keep();
    }

    @Override
    public void restoreMemory() {
        memory.restore();
    }

    private static MethodHandle findApply() {
        try {
            return MethodHandles.lookup()
                    .findVirtual(ExportFunction.class, "apply", MethodType.methodType(long[].class, long[].class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Chicory has no ExportFunction.apply", e);
        }
    }
}
