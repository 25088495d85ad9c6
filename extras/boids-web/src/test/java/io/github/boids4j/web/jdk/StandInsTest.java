package io.github.boids4j.web.jdk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.boids4j.engine.spatial.Lattice;
import io.github.boids4j.internal.math.Floats;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.teavm.classlib.java.util.THexFormat;

/** Each stand-in gives the bits of the method that it replaces. */
class StandInsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void sineAndCosine() {
        DoubleConsumer check = angle -> {
            assertEquals(StrictMath.sin(angle), StrictFunctions.sin(angle), () -> "sin " + angle);
            assertEquals(StrictMath.cos(angle), StrictFunctions.cos(angle), () -> "cos " + angle);
            assertEquals(StrictMath.toRadians(angle), StrictFunctions.toRadians(angle));
        };
        DoubleStream.of(0, -0.0, Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY)
                .forEach(check);
        for (int i = 0; i < 300_000; i++) {
            check.accept(Math.scalb(random.nextDouble(-1, 1), random.nextInt(-30, 64)));
            check.accept(random.nextDouble(-60, 60));
            // Next to a multiple of π/2, where the most bits cancel.
            double multiple = random.nextInt(1 << random.nextInt(1, 22)) * (Math.PI / 2);
            check.accept(multiple + Math.scalb(random.nextDouble(-1, 1), random.nextInt(-60, -10)));
        }
    }

    @Test
    void arithmetic() {
        for (int i = 0; i < 200_000; i++) {
            double a = anyDouble();
            double b = anyDouble();
            int exponent = random.nextInt(-2500, 2500) >> random.nextInt(8);
            assertEquals(StrictMath.cbrt(a), StrictFunctions.cbrt(a), () -> "cbrt " + a);
            assertEquals(a % b, Arithmetic.remainder(a, b), () -> a + " % " + b);
            assertEquals((float) a % (float) b, Arithmetic.remainder((float) a, (float) b));
            assertEquals(Math.round(a), Arithmetic.round(a));
            assertEquals(Math.round((float) a), Arithmetic.round((float) a));
            if (!Double.isNaN(a)) {
                assertEquals(Floats.unitScaleFor((float) Math.abs(a)), Arithmetic.unitScaleFor((float) Math.abs(a)));
            }
            assertEquals(Math.ulp(a), Arithmetic.ulp(a));
            assertEquals(Math.scalb(a, exponent), Arithmetic.scalb(a, exponent));
            assertEquals(Math.scalb((float) a, exponent), Arithmetic.scalb((float) a, exponent));

            long x = random.nextLong();
            long y = random.nextLong() >> random.nextInt(64);
            assertEquals(Math.unsignedMultiplyHigh(x, y), Arithmetic.unsignedMultiplyHigh(x, y));
            assertEquals(HexFormat.of().toHexDigits(y), THexFormat.of().toHexDigits(y));
            assertEquals(y, THexFormat.fromHexDigitsToLong(HexFormat.of().toHexDigits(y), 0, 16));
        }
    }

    @Test
    void aFloorWithinALatticesReachIsExact() {
        DoubleConsumer check = value -> {
            double floor = Arithmetic.floor((float) value);
            if (Math.abs(floor) <= Lattice.REACH || Math.abs((float) value) < Lattice.REACH - 1) {
                assertEquals(Math.floor((float) value), floor, 0, () -> "floor " + value);
            }
        };
        for (double limit : new double[] {0, Lattice.REACH, -Lattice.REACH, -3.0 * Lattice.REACH}) {
            for (double offset = -8; offset <= 8; offset += 0.25) {
                check.accept(limit + offset);
            }
        }
        DoubleStream.generate(this::anyDouble).limit(200_000).forEach(check);
    }

    @Test
    void floatsAsText() {
        for (int i = 0; i < 50_000; i++) {
            float value = switch (i % 4) {
                case 0 -> Float.intBitsToFloat(random.nextInt());
                case 1 -> Math.scalb(1f, random.nextInt(-149, 128));
                case 2 -> Float.parseFloat(random.nextInt(1000) + "e" + random.nextInt(-47, 37));
                default -> (float) anyDouble();
            };
            assertEquals(Float.toString(value), Decimals.toString(value));
            if (Float.isFinite(value) && Float.isFinite(Math.nextUp(value))) {
                BigDecimal tie = new BigDecimal((value + (double) Math.nextUp(value)) / 2);
                BigDecimal hair = tie.ulp().movePointLeft(9);
                for (Object decimal : new Object[] {value, tie, tie.add(hair), tie.subtract(hair)}) {
                    String text = decimal.toString();
                    assertEquals(Float.parseFloat(text), Decimals.parseFloat(text), text);
                }
            }
        }
        for (String text : new String[] {"-0", " +.5 ", "1e999999999", "-1e-999999999", "3.4028236e38"}) {
            assertEquals(Float.parseFloat(text), Decimals.parseFloat(text), text);
        }
    }

    private double anyDouble() {
        return switch (random.nextInt(5)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> random.nextInt(-20, 20) / 2.0;
            case 2 -> Double.longBitsToDouble(random.nextLong() >>> random.nextInt(12, 64));
            case 3 -> 1.0 / random.nextInt(-1, 3);
            default -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(-40, 70));
        };
    }
}
