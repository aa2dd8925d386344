#include "agent-dll/probe/x86_64/body_shape.h"

#include <capstone/capstone.h>

#include <algorithm>
#include <stdexcept>

// Capstone's static library refers to each of its processors. Defining these keeps 3 MB of the others out of the agent.
#define PLAYSCOPE_LEAVE_OUT(processor)                                                                                 \
    extern "C" cs_err processor##_global_init(void*)                                                                   \
    {                                                                                                                  \
        return CS_ERR_ARCH;                                                                                            \
    }                                                                                                                  \
    extern "C" cs_err processor##_option(void*, cs_opt_type, std::size_t)                                              \
    {                                                                                                                  \
        return CS_ERR_ARCH;                                                                                            \
    }
PLAYSCOPE_LEAVE_OUT(AArch64)
PLAYSCOPE_LEAVE_OUT(ARM)
PLAYSCOPE_LEAVE_OUT(EVM)
PLAYSCOPE_LEAVE_OUT(M680X)
PLAYSCOPE_LEAVE_OUT(M68K)
PLAYSCOPE_LEAVE_OUT(Mips)
PLAYSCOPE_LEAVE_OUT(PPC)
PLAYSCOPE_LEAVE_OUT(Sparc)
PLAYSCOPE_LEAVE_OUT(SystemZ)
PLAYSCOPE_LEAVE_OUT(TMS320C64x)
PLAYSCOPE_LEAVE_OUT(XCore)

namespace playscope::agent::probe {
namespace {

constexpr std::size_t kMaxEpilogueInstructions = 4;

enum class Role : std::uint8_t {
    Other,
    PushFramePointer,
    SetFramePointer,
    GrowStack,
    ShrinkStack,
    Leave,
    Return,
    Jump,
    /// A move among registers, constants and the stack.
    Move,
    /// A move that reaches memory through rbp, which is the stack only where that is the frame pointer.
    MoveByFramePointer,
};

struct Decoded : Instruction {
    Role role = Role::Other;
    /// It loads a register that the method had to preserve.
    bool isRestore = false;
};

struct Listing {
    std::vector<Decoded> instructions;
    std::vector<bool> isBranchTarget;
    std::vector<bool> isVolatile;
    /// A `switch` goes through a table, to places that the code does not show.
    bool hasComputedJump = false;
};

bool isRegister(const cs_x86_op& operand, x86_reg name)
{
    return operand.type == X86_OP_REG && operand.reg == name;
}

Role roleOfMove(std::span<const cs_x86_op> operands)
{
    if (isRegister(operands[0], X86_REG_RBP) && isRegister(operands[1], X86_REG_RSP))
        return Role::SetFramePointer;
    const auto memory = std::ranges::find(operands, X86_OP_MEM, &cs_x86_op::type);
    if (memory == operands.end())
        return Role::Move;
    if (memory->mem.index != X86_REG_INVALID || memory->mem.segment != X86_REG_INVALID)
        return Role::Other;
    if (memory->mem.base == X86_REG_RBP)
        return Role::MoveByFramePointer;
    return memory->mem.base == X86_REG_RSP ? Role::Move : Role::Other;
}

Role roleOf(const cs_insn& instruction, std::span<const cs_x86_op> operands)
{
    const bool adjustsStack =
        operands.size() == 2 && isRegister(operands[0], X86_REG_RSP) && operands[1].type == X86_OP_IMM;
    switch (instruction.id) {
    case X86_INS_PUSH:
        return isRegister(operands[0], X86_REG_RBP) ? Role::PushFramePointer : Role::Other;
    case X86_INS_SUB:
        return adjustsStack ? Role::GrowStack : Role::Other;
    case X86_INS_ADD:
        return adjustsStack ? Role::ShrinkStack : Role::Other;
    case X86_INS_LEAVE:
        return Role::Leave;
    case X86_INS_RET:
        return operands.empty() ? Role::Return : Role::Other;
    case X86_INS_JMP:
        return Role::Jump;
    default:
        return std::string_view(instruction.mnemonic).starts_with("mov") && operands.size() == 2 ? roleOfMove(operands)
                                                                                                 : Role::Other;
    }
}

void addInstruction(Listing& listing, csh decoder, const cs_insn& instruction)
{
    static constexpr x86_reg kPreserved[] = {X86_REG_RBX, X86_REG_RBP, X86_REG_R12,
                                             X86_REG_R13, X86_REG_R14, X86_REG_R15};
    const std::span<const cs_x86_op> operands(instruction.detail->x86.operands, instruction.detail->x86.op_count);
    Decoded decoded{{instruction.address, instruction.size}, roleOf(instruction, operands)};
    decoded.isRestore = operands.size() == 2 && operands[0].type == X86_OP_REG && operands[1].type == X86_OP_MEM &&
                        std::ranges::count(kPreserved, operands[0].reg) != 0;

    const bool isJump = cs_insn_group(decoder, &instruction, CS_GRP_JUMP);
    const bool hasConstant = !operands.empty() && operands.back().type == X86_OP_IMM;
    // A call into the method runs a `finally` block. One to its start is recursion, and enters like any other.
    const bool isBranch = hasConstant && (isJump || (instruction.id == X86_INS_CALL && operands[0].imm != 0));
    if (isBranch && static_cast<std::uint64_t>(operands[0].imm) < listing.isBranchTarget.size())
        listing.isBranchTarget[operands[0].imm] = true;
    listing.hasComputedJump |= isJump && !hasConstant;

    // Mono rewrites the target of a call, and the constants of its debugger's sequence points.
    std::size_t stableBytes = decoded.size;
    if (hasConstant && (instruction.id == X86_INS_CALL || instruction.id == X86_INS_JMP))
        stableBytes = 1;
    else if (hasConstant && (instruction.id == X86_INS_MOVABS || isRegister(operands[0], X86_REG_R11D)))
        stableBytes = 2;
    if (stableBytes < decoded.size && decoded.role == Role::Move)
        decoded.role = Role::Other;
    std::fill_n(listing.isVolatile.begin() + static_cast<std::ptrdiff_t>(decoded.offset), stableBytes, false);
    listing.instructions.push_back(decoded);
}

/// Mono puts its constants after all instructions, so decoding from the start stays in step as far as matters.
Listing decode(std::span<const std::byte> code)
{
    Listing listing{.isBranchTarget = std::vector(code.size(), false), .isVolatile = std::vector(code.size(), true)};
    static const csh decoder = [] {
        csh opened = 0;
        if (cs_open(CS_ARCH_X86, CS_MODE_64, &opened) != CS_ERR_OK)
            throw std::runtime_error("the instruction decoder did not start");
        cs_option(opened, CS_OPT_DETAIL, CS_OPT_ON);
        return opened;
    }();
    static cs_insn* const instruction = cs_malloc(decoder);

    const auto* next = reinterpret_cast<const std::uint8_t*>(code.data());
    std::size_t left = code.size();
    std::uint64_t offset = 0;
    while (cs_disasm_iter(decoder, &next, &left, &offset, instruction))
        addInstruction(listing, decoder, *instruction);
    return listing;
}

Run prologueOf(const Listing& listing, bool hasFramePointer)
{
    static constexpr Role kFullPrologue[] = {Role::PushFramePointer, Role::SetFramePointer, Role::GrowStack};
    Run run;
    for (const Role role : std::span(kFullPrologue).last(hasFramePointer ? 3 : 1)) {
        if (run.size() == listing.instructions.size() || listing.instructions[run.size()].role != role ||
            listing.isBranchTarget[listing.instructions[run.size()].offset])
            break;
        run.push_back(listing.instructions[run.size()]);
    }
    return run;
}

Run runEndingAt(const Listing& listing, std::size_t last, bool hasFramePointer)
{
    Run run{listing.instructions[last]};
    for (std::size_t index = last; run.size() < kMaxEpilogueInstructions; --index) {
        const Decoded& previous = listing.instructions[index - 1];
        const bool canMove =
            previous.role == Role::Move || (hasFramePointer && previous.role == Role::MoveByFramePointer);
        if (!canMove || listing.isBranchTarget[run.front().offset] || (listing.hasComputedJump && !previous.isRestore))
            break;
        run.insert(run.begin(), previous);
    }
    return run;
}

tl::unexpected<Error> unsuitable(std::string reason)
{
    return fail(ErrorCode::TraceStartFailed, std::move(reason));
}

} // namespace

Result<BodyShape> shapeOf(std::span<const std::byte> code)
{
    Listing listing = decode(code);
    const std::vector<Decoded>& all = listing.instructions;
    BodyShape shape{.hasFramePointer = !all.empty() && all.front().role == Role::PushFramePointer};
    shape.prologue = prologueOf(listing, shape.hasFramePointer);
    if (shape.prologue.size() < (shape.hasFramePointer ? 2U : 1U)) {
        return unsuitable("its code does not start by making a stack frame: it is too short to patch, or another tool "
                          "has hooked it");
    }

    // A `finally` block ends in a return too, but never takes down the frame. The method's own return is its last exit.
    const Role teardown = shape.hasFramePointer ? Role::Leave : Role::ShrinkStack;
    for (std::size_t index = shape.prologue.size(); index + 1 < all.size(); ++index) {
        if (all[index].role != teardown)
            continue;
        const bool returns = all[index + 1].role == Role::Return;
        const auto following = std::span(all).subspan(index + 1, std::min<std::size_t>(2, all.size() - index - 1));
        if (!returns && std::ranges::count(following, Role::Jump, &Decoded::role) == 0)
            return unsuitable("its code leaves in a way that Playscope does not know");
        shape.epilogues.push_back({runEndingAt(listing, index, shape.hasFramePointer), !returns});
        if (returns) {
            shape.isVolatile = std::move(listing.isVolatile);
            return shape;
        }
    }
    return unsuitable("the end of its code cannot be found");
}

} // namespace playscope::agent::probe
