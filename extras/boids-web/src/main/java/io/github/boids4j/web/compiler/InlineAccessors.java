package io.github.boids4j.web.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.util.InstructionVariableMapper;
import org.teavm.model.util.ProgramUtils;

/**
 * Writes out, in the kernels, the short methods by which they reach memory. TeaVM inlines only what is called once, and a
 * browser stops at a budget. A call that is left in a loop makes the browser read every array's address again after it.
 */
final class InlineAccessors implements ClassHolderTransformer {
    private static final String KERNELS =
            "io.github.boids4j.(scalar..*|engine.(flocking.Nearby|motion.Move|schooling.(CellTotals|Records)))";
    private static final int MOST_INSTRUCTIONS = 30;

    /** An accessor never looks at its layout, and to fetch one asks each time whether this class is initialised. */
    private static final String LAYOUTS = "java.lang.foreign.ValueLayout";

    /**
     * The names of the methods, by class. These are final, so no call to them is virtual. A kernel's own static methods
     * count too. None may have a stand-in, since it is the original that is written out.
     */
    private static final Map<String, String> ACCESSORS = Map.of(
            "java.lang.foreign.MemorySegment",
            "(get|set)(AtIndex)?",
            "io.github.boids4j.internal.math.Floats",
            "len2",
            "io.github.boids4j.engine.kernel.StateColumns",
            "get|set",
            "io.github.boids4j.engine.schooling.Records",
            "get|set|bits|setBits",
            "io.github.boids4j.engine.spatial.Quantum",
            "multiple",
            "io.github.boids4j.engine.flocking.Nearby",
            "x|y|z|distance2|isBelow");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().matches(KERNELS)) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    inlineAll(block, type.getName(), context.getHierarchy().getClassSource());
                }
            }
        }
    }

    private static void inlineAll(BasicBlock block, String owner, ClassReaderSource classes) {
        Instruction next = block.getFirstInstruction();
        while (next != null) {
            Instruction current = next;
            next = current.getNext();
            if (current instanceof InvokeInstruction call && isAccessor(call, owner)) {
                List<Instruction> body = straightBody(classes.resolve(call.getMethod()));
                if (!body.isEmpty()) {
                    next = inline(call, body);
                }
            }
        }
    }

    private static boolean isAccessor(InvokeInstruction call, String owner) {
        String name = call.getMethod().getName();
        String type = call.getMethod().getClassName();
        return name.matches(ACCESSORS.getOrDefault(type, "")) || (type.equals(owner) && call.getInstance() == null);
    }

    /** A copy of the method's instructions up to its return, or none if it branches or is long. */
    private static List<Instruction> straightBody(MethodReader method) {
        List<Instruction> body = new ArrayList<>();
        Instruction next =
                ProgramUtils.copy(method.getProgram()).basicBlockAt(0).getFirstInstruction();
        while (next != null && body.size() < MOST_INSTRUCTIONS) {
            Instruction current = next;
            if (current instanceof JumpInstruction jump) {
                next = jump.getTarget().getFirstInstruction();
                continue;
            }
            next = current.getNext();
            current.delete();
            if (current instanceof GetFieldInstruction read
                    && read.getField().getClassName().equals(LAYOUTS)) {
                NullConstantInstruction unused = new NullConstantInstruction();
                unused.setReceiver(read.getReceiver());
                body.add(unused);
            } else {
                body.add(current);
            }
        }
        return body.getLast() instanceof ExitInstruction ? body : List.of();
    }

    /** Gives the first of the instructions that take the call's place. */
    private static Instruction inline(InvokeInstruction call, List<Instruction> body) {
        // Variable 0 is "this", even in a static method.
        Map<Integer, Variable> variables = new HashMap<>();
        variables.put(0, call.getInstance());
        for (int i = 0; i < call.getArguments().size(); i++) {
            variables.put(i + 1, call.getArguments().get(i));
        }
        Program caller = call.getProgram();
        InstructionVariableMapper mapper = new InstructionVariableMapper(
                own -> variables.computeIfAbsent(own.getIndex(), _ -> caller.createVariable()));
        for (Instruction instruction : body) {
            instruction.acceptVisitor(mapper);
            if (!(instruction instanceof ExitInstruction exit)) {
                call.insertPrevious(instruction);
            } else if (call.getReceiver() != null) {
                AssignInstruction result = new AssignInstruction();
                result.setAssignee(exit.getValueToReturn());
                result.setReceiver(call.getReceiver());
                call.insertPrevious(result);
            }
        }
        call.delete();
        return body.getFirst();
    }
}
