#pragma once

#include "agent-dll/pump/pump.h"
#include "agent-dll/references/reference_codec.h"
#include "agent-dll/type_index/type_index.h"

namespace playscope::agent {

/// Builds the index of types when it is first asked for, a slice in each frame, and adds assemblies that were loaded
/// since. Link thread only.
class TypeIndexService {
public:
    using OnIndex = std::function<void(const Result<std::shared_ptr<const TypeIndex>>&)>;

    /// `metadata` is null where the agent cannot work.
    TypeIndexService(Pump& pump, Metadata* metadata) : m_pump(pump), m_metadata(metadata) {}

    /// Calls back at once if no assembly has been loaded since the last time.
    void obtain(OnIndex onIndex);
    /// The index is of a domain that has ended.
    void forget() { m_index.reset(); }

private:
    class IndexJob;

    void finish(Result<TypeIndex> index);

    Pump& m_pump;
    Metadata* m_metadata;
    std::shared_ptr<const TypeIndex> m_index;
    std::vector<OnIndex> m_waiters;
};

/// A type of the index, as search results give it.
Json describeIndexedType(const ReferenceCodec& codec, IndexHit type);

} // namespace playscope::agent
