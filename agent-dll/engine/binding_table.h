#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace playscope::agent {

/// Each Unity member that the agent uses of its own accord.
enum class Binding : std::uint8_t {
    NativePointer,
    Id,
    Name,
    SetName,
    HideFlags,
    Destroy,
    Instantiate,

    GameObjectTransform,
    ActiveSelf,
    ActiveInHierarchy,
    SetActive,
    Tag,
    SetTag,
    CompareTag,
    Layer,
    SetLayer,
    IsStatic,
    SetStatic,
    GameObjectScene,
    Components,

    ComponentGameObject,
    BehaviourEnabled,
    RendererEnabled,

    Parent,
    ChildCount,
    Child,
    LocalPosition,
    SetLocalPosition,
    LocalRotation,
    SetLocalRotation,
    LocalScale,
    SetLocalScale,

    SceneIsValid,
    SceneName,
    SceneRootCount,
    SceneRoots,
    SceneCount,
    SceneAt,
    ActiveScene,
    MoveToScene,
    FindAll,

    UnityVersion,
    ProductName,
    RunInBackground,
};

inline constexpr std::size_t kBindingCount = static_cast<std::size_t>(Binding::RunInBackground) + 1;

/// One way to resolve a binding. Where a binding has several rows, the first that the game has is used.
struct BindingRow {
    enum class Kind : std::uint8_t { Field, Getter, Setter, Method };
    enum class Owner : std::uint8_t { Instance, Static };

    Binding binding;
    /// Its full name, in UnityEngine.CoreModule.
    std::string_view type;
    Owner owner;
    Kind kind;
    std::string_view member;
    /// Types are spelled as in C#, without namespaces. A property's or a field's type is its result.
    std::string_view result;
    std::string_view parameters;
    /// What does not work without it.
    std::string_view feature;
};

std::span<const BindingRow> bindingTable();

/// The engine invokes this on the main thread in each frame, and stripping keeps it.
struct FrameMethod {
    static constexpr std::string_view kNamespace = "UnityEngine";
    static constexpr std::string_view kClass = "UnitySynchronizationContext";
    static constexpr std::string_view kName = "ExecuteTasks";
};

} // namespace playscope::agent
