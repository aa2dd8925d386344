#include "agent-dll/engine/component_reader.h"

namespace playscope::agent {

ComponentReader::ComponentReader(Runtime& runtime, Types& types, Engine& engine) : m_runtime(runtime), m_engine(engine)
{
    if (!engine.bindings().has(Binding::ComponentsIntoList))
        return;
    const Type& type =
        types.of(runtime.describe(engine.bindings()[Binding::ComponentsIntoList].method).parameters.back());
    const Member* items = types.membersOf(type).findField({"_items"});
    const Member* size = types.membersOf(type).findField({"_size"});
    if (!items || !size)
        return;
    m_itemsOffset = items->field.offset;
    m_sizeOffset = size->field.offset;
    Object* list = runtime.allocate(type.handle);
    runtime.storeReference(list, runtime.dataOf(list) + m_itemsOffset, runtime.newArray(items->type->element, 16));
    m_list = {runtime, list, Hold::Pinned};
}

ObjectArray ComponentReader::read(Object* gameObject)
{
    Object* list = m_list.get();
    if (!list)
        return m_engine.componentsOf(gameObject);
    const std::array arguments{m_engine.componentType(), list};
    m_engine.bindings().callQuickly(Binding::ComponentsIntoList, gameObject, arguments);
    ObjectArray components = m_engine.itemsOf(load<Object*>(m_runtime.dataOf(list) + m_itemsOffset));
    components.items = components.items.first(
        std::min<std::size_t>(components.items.size(), load<std::uint32_t>(m_runtime.dataOf(list) + m_sizeOffset)));
    return components;
}

} // namespace playscope::agent
