#include "tests/double/generated/define.h"

#include <algorithm>

namespace il2cpp_double {
namespace {

// Of the engine's methods that the double has, those that are left in a small real game of each release.
constexpr std::string_view kLeftIn2019 =
    " Object::GetInstanceID Object::get_name Object::set_name Object::get_hideFlags Object::Destroy"
    " GameObject::get_transform GameObject::get_activeSelf GameObject::get_activeInHierarchy GameObject::SetActive"
    " GameObject::get_layer GameObject::set_layer GameObject::AddComponent Component::get_transform"
    " Component::get_gameObject Behaviour::get_enabled Behaviour::set_enabled Renderer::get_enabled"
    " Renderer::set_enabled Transform::get_parent Transform::get_childCount Transform::GetChild"
    " Transform::get_localPosition Transform::set_localPosition Transform::get_localRotation"
    " Transform::set_localRotation Transform::get_localScale Transform::set_localScale Debug::Log"
    " Application::CallLogCallback UnitySynchronizationContext::InitializeSynchronizationContext"
    " UnitySynchronizationContext::ExecuteTasks ";
constexpr std::string_view kLeftIn2022 =
    " Object::GetInstanceID Object::get_name Component::get_transform Transform::get_childCount Transform::GetChild"
    " Debug::Log Application::CallLogCallback UnitySynchronizationContext::InitializeSynchronizationContext"
    " UnitySynchronizationContext::ExecuteTasks ";
// What a game with uGUI has besides.
constexpr std::string_view kLeftForUi =
    " SetupCoroutine::InvokeMoveNext Texture2D::.ctor RectTransform::GetWorldCorners ";

bool isLate()
{
    return options().release >= Release::Unity2022_3;
}

bool isStripped(const Class& type)
{
    return options().isStripped && std::string_view(type.image->name).find("Module") != std::string_view::npos;
}

std::string fullNameOf(const Class& type)
{
    return type.nameSpace + ("." + type.name);
}

void stripMembers(Class& type)
{
    const auto isLacking = [&](const char* member) { return options().lacks(fullNameOf(type) + "::" + member); };
    const auto isGone = [&](const Method* method) {
        const std::string left = std::string(isLate() ? kLeftIn2022 : kLeftIn2019).append(kLeftForUi);
        return isLacking(method->name) ||
               (isStripped(type) && left.find(" " + type.name + "::" + method->name + " ") == std::string_view::npos);
    };
    // Metadata is never freed, so what is stripped stays where a leak check finds it.
    static auto& everDefined = *new std::vector<const void*>;
    everDefined.insert(everDefined.end(), type.properties.begin(), type.properties.end());
    everDefined.insert(everDefined.end(), type.methods.begin(), type.methods.end());
    std::erase_if(type.properties, [&](Property* property) {
        for (const Method** accessor : {&property->getter, &property->setter})
            *accessor = *accessor && !isGone(*accessor) ? *accessor : nullptr;
        return !property->getter && !property->setter;
    });
    std::erase_if(type.methods, isGone);
    // Stripping keeps the layout, so a field can only lose its name, as it does to an obfuscator.
    for (Field* field : type.fields) {
        if (isLacking(field->name))
            field->name = "a";
    }
}

} // namespace

void strip()
{
    for (Class* type : metadata().classes) {
        if (!type->image)
            continue;
        stripMembers(*type);
        const bool isUnused = isStripped(*type) && isLate() && (type->name == "Time" || type->name == "Resources");
        if (isUnused || options().lacks(fullNameOf(*type)))
            std::erase(type->image->classes, type);
    }
}

} // namespace il2cpp_double
