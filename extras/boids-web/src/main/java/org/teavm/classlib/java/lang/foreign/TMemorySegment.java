package org.teavm.classlib.java.lang.foreign;

import static org.teavm.classlib.java.lang.foreign.TValueLayout.JAVA_FLOAT;
import static org.teavm.classlib.java.lang.foreign.TValueLayout.JAVA_INT;

import java.util.Arrays;

/**
 * Bytes of an array. "Native" memory is a {@code float[]}, so that a column is copied to a tile in one instruction. It is
 * safe for ints too, since WebAssembly changes a NaN's bits only in arithmetic.
 *
 * <p>Bulk operations take any array and any offset. Single values are the engines' inner loops, so they must be native
 * and at a multiple of four, or WebAssembly traps; and it checks them against the array alone. The same code runs on the
 * JVM, where the tests hold it to each segment's own bounds.
 */
public final class TMemorySegment {
    /** The lifetime of a segment. */
    public interface Scope {
        boolean isAlive();
    }

    private static final Scope HEAP = new TArena();

    public static final TMemorySegment NULL = new TArena().allocate(0, 1);

    private final Object array;

    /** The same array, if it is of floats and this segment starts at one, and otherwise empty. */
    private final float[] words;

    private final int firstWord;
    private final int start;
    private final int size;
    private final Scope scope;
    private final boolean isReadOnly;

    TMemorySegment(Object array, int start, int size, Scope scope, boolean isReadOnly) {
        this.array = array;
        this.start = start;
        this.size = size;
        this.scope = scope;
        this.isReadOnly = isReadOnly;
        words = array instanceof float[] floats && start % Float.BYTES == 0 ? floats : new float[0];
        firstWord = start / Float.BYTES;
    }

    public static TMemorySegment ofArray(byte[] array) {
        return new TMemorySegment(array, 0, array.length, HEAP, false);
    }

    public static TMemorySegment ofArray(int[] array) {
        return new TMemorySegment(array, 0, Integer.BYTES * array.length, HEAP, false);
    }

    public static TMemorySegment ofArray(float[] array) {
        return new TMemorySegment(array, 0, Float.BYTES * array.length, HEAP, false);
    }

    public static TMemorySegment ofArray(long[] array) {
        return new TMemorySegment(array, 0, Long.BYTES * array.length, HEAP, false);
    }

    public static void copy(TMemorySegment source, long from, TMemorySegment target, long to, long bytes) {
        int first = source.place(from, bytes);
        int next = target.place(to, bytes);
        int count = (int) bytes;
        if (source.isWords(from) && target.isWords(to) && count % Float.BYTES == 0) {
            System.arraycopy(source.words, first >> 2, target.words, next >> 2, count >> 2);
            return;
        }
        // Backwards if the ranges might overlap the other way.
        for (int i = 0; i < count; i++) {
            int at = next > first ? count - 1 - i : i;
            Bytes.set(target.array, next + at, Bytes.get(source.array, first + at));
        }
    }

    public static void copy(
            TMemorySegment source,
            TValueLayout layout,
            long from,
            TMemorySegment target,
            TValueLayout same,
            long to,
            long count) {
        copy(source, from, target, to, count * layout.byteSize());
    }

    public static void copy(TMemorySegment source, TValueLayout layout, long from, Object target, int to, int count) {
        if (target instanceof float[] floats && source.isWords(from)) {
            System.arraycopy(source.words, source.place(from, 4L * count) >> 2, floats, to, count);
        } else {
            copy(source, from, whole(target), to * layout.byteSize(), count * layout.byteSize());
        }
    }

    public static void copy(Object source, int from, TMemorySegment target, TValueLayout layout, long to, int count) {
        if (source instanceof float[] floats && target.isWords(to)) {
            System.arraycopy(floats, from, target.words, target.place(to, 4L * count) >> 2, count);
        } else {
            copy(whole(source), from * layout.byteSize(), target, to, count * layout.byteSize());
        }
    }

    public long byteSize() {
        return size;
    }

    /** The offset in the array. Each arena has one block, so this and the scope identify the memory. */
    public long address() {
        return start;
    }

    public Scope scope() {
        return scope;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isNative() {
        return scope != HEAP;
    }

    public boolean isReadOnly() {
        return isReadOnly;
    }

    public TMemorySegment asReadOnly() {
        return new TMemorySegment(array, start, size, scope, true);
    }

    public TMemorySegment asSlice(long offset) {
        return asSlice(offset, size - offset);
    }

    public TMemorySegment asSlice(long offset, long bytes) {
        return new TMemorySegment(array, place(offset, bytes), (int) bytes, scope, isReadOnly);
    }

    public TMemorySegment copyFrom(TMemorySegment source) {
        copy(source, 0, this, 0, source.size);
        return this;
    }

    public TMemorySegment fill(byte value) {
        int filled = 0;
        if (isWords(0)) {
            filled = size & -Integer.BYTES;
            Arrays.fill(words, start >> 2, (start + filled) >> 2, Float.intBitsToFloat((value & 0xff) * 0x01010101));
        }
        for (int i = filled; i < size; i++) {
            Bytes.set(array, start + i, value & 0xff);
        }
        return this;
    }

    public float get(TValueLayout.OfFloat layout, long offset) {
        // The rotation sends an offset that is not a multiple of four out of bounds.
        return words[firstWord + (((int) offset >>> 2) | ((int) offset << 30))];
    }

    public void set(TValueLayout.OfFloat layout, long offset, float value) {
        words[firstWord + (((int) offset >>> 2) | ((int) offset << 30))] = value;
    }

    public int get(TValueLayout.OfInt layout, long offset) {
        return Float.floatToRawIntBits(get(JAVA_FLOAT, offset));
    }

    public void set(TValueLayout.OfInt layout, long offset, int value) {
        set(JAVA_FLOAT, offset, Float.intBitsToFloat(value));
    }

    public long get(TValueLayout.OfLong layout, long offset) {
        return (get(JAVA_INT, offset) & 0xffffffffL) | ((long) get(JAVA_INT, offset + Integer.BYTES) << 32);
    }

    public void set(TValueLayout.OfLong layout, long offset, long value) {
        set(JAVA_INT, offset, (int) value);
        set(JAVA_INT, offset + Integer.BYTES, (int) (value >> 32));
    }

    public int getAtIndex(TValueLayout.OfInt layout, long index) {
        return Float.floatToRawIntBits(words[firstWord + (int) index]);
    }

    public float getAtIndex(TValueLayout.OfFloat layout, long index) {
        return words[firstWord + (int) index];
    }

    public long getAtIndex(TValueLayout.OfLong layout, long index) {
        return get(layout, index * Long.BYTES);
    }

    public void setAtIndex(TValueLayout.OfInt layout, long index, int value) {
        words[firstWord + (int) index] = Float.intBitsToFloat(value);
    }

    public void setAtIndex(TValueLayout.OfFloat layout, long index, float value) {
        words[firstWord + (int) index] = value;
    }

    public void setAtIndex(TValueLayout.OfLong layout, long index, long value) {
        set(layout, index * Long.BYTES, value);
    }

    private static TMemorySegment whole(Object array) {
        return switch (array) {
            case int[] ints -> ofArray(ints);
            case float[] floats -> ofArray(floats);
            case long[] longs -> ofArray(longs);
            default -> ofArray((byte[]) array);
        };
    }

    private boolean isWords(long offset) {
        return words.length > 0 && (offset & 3) == 0;
    }

    /** Where in the array a range starts. */
    private int place(long offset, long bytes) {
        if (offset < 0 || bytes < 0 || bytes > size - offset) {
            throw new IndexOutOfBoundsException(bytes + " bytes at " + offset + " do not fit in " + size);
        }
        return start + (int) offset;
    }
}
