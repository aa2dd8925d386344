#include "agent-dll/loader/elf_imports.h"

#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <bit>
#include <cstring>
#include <span>

namespace playscope::loader {
namespace {

struct Request {
    const char* fileName;
    const char* symbol;
    void* replacement;
    void** chained;
};

class Module {
public:
    explicit Module(const dl_phdr_info& info) : m_base(info.dlpi_addr), m_segments(info.dlpi_phdr, info.dlpi_phnum) {}

    void redirect(const Request& request) const
    {
        const auto* symbols = table<const ElfW(Sym)>(DT_SYMTAB);
        const auto* names = table<const char>(DT_STRTAB);
        if (!symbols || !names)
            return;
        // Calls go through the first list; code built without a PLT, or that takes the address, through the second.
        for (const auto& relocations : {relocationsAt(DT_JMPREL, DT_PLTRELSZ), relocationsAt(DT_RELA, DT_RELASZ)}) {
            for (const ElfW(Rela) & relocation : relocations) {
                const auto index = ELF64_R_SYM(relocation.r_info);
                if (index != 0 && std::strcmp(names + symbols[index].st_name, request.symbol) == 0)
                    patch(m_base + relocation.r_offset, request);
            }
        }
    }

private:
    ElfW(Xword) dynamicValue(ElfW(Sxword) tag) const
    {
        for (const ElfW(Phdr) & segment : m_segments) {
            if (segment.p_type != PT_DYNAMIC)
                continue;
            for (auto* entry = std::bit_cast<const ElfW(Dyn)*>(m_base + segment.p_vaddr); entry->d_tag != DT_NULL;
                 ++entry) {
                if (entry->d_tag == tag)
                    return entry->d_un.d_val;
            }
        }
        return 0;
    }

    /// The dynamic linker has made the address absolute unless the dynamic section is read-only.
    template <typename T>
    T* table(ElfW(Sxword) tag) const
    {
        const ElfW(Addr) address = dynamicValue(tag);
        return std::bit_cast<T*>(address == 0 || isIn(PT_LOAD, address) ? address : m_base + address);
    }

    std::span<const ElfW(Rela)> relocationsAt(ElfW(Sxword) addressTag, ElfW(Sxword) sizeTag) const
    {
        return {table<const ElfW(Rela)>(addressTag), dynamicValue(sizeTag) / sizeof(ElfW(Rela))};
    }

    /// With `granularity`, the segment's end is first rounded down to a multiple of it.
    bool isIn(ElfW(Word) segmentType, ElfW(Addr) address, ElfW(Addr) granularity = 1) const
    {
        for (const ElfW(Phdr) & segment : m_segments) {
            const ElfW(Addr) start = m_base + segment.p_vaddr;
            if (segment.p_type == segmentType && address >= start &&
                address < (start + segment.p_memsz) / granularity * granularity)
                return true;
        }
        return false;
    }

    void patch(ElfW(Addr) address, const Request& request) const
    {
        auto** slot = std::bit_cast<void**>(address);
        // An import that is not bound yet points back into its own module.
        if (*slot && *slot != request.replacement && !isIn(PT_LOAD, std::bit_cast<ElfW(Addr)>(*slot)))
            *request.chained = *slot;

        const auto pageSize = static_cast<ElfW(Addr)>(::sysconf(_SC_PAGESIZE));
        void* page = std::bit_cast<void*>(address / pageSize * pageSize);
        if (::mprotect(page, pageSize, PROT_READ | PROT_WRITE) != 0)
            return;
        *slot = request.replacement;
        if (isIn(PT_GNU_RELRO, address, pageSize))
            ::mprotect(page, pageSize, PROT_READ);
    }

    ElfW(Addr) m_base;
    std::span<const ElfW(Phdr)> m_segments;
};

int visitModule(dl_phdr_info* info, std::size_t /*size*/, void* context)
{
    const auto& request = *static_cast<const Request*>(context);
    const char* slash = std::strrchr(info->dlpi_name, '/');
    if (std::strcmp(slash ? slash + 1 : info->dlpi_name, request.fileName) != 0)
        return 0;
    Module(*info).redirect(request);
    return 1;
}

} // namespace

bool redirectImport(const char* fileName, const char* symbol, void* replacement, void** chained)
{
    Request request{fileName, symbol, replacement, chained};
    return ::dl_iterate_phdr(visitModule, &request) != 0;
}

} // namespace playscope::loader
