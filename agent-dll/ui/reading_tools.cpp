#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/ui/game_frame.h"
#include "agent-dll/ui/pointer.h"
#include "agent-dll/ui/selector.h"

#include <algorithm>
#include <optional>

namespace playscope::agent {
namespace {

/// More than the usual budget: a UI that is read over many frames is no longer one UI.
constexpr std::chrono::milliseconds kUiSlice{4};

struct UiReading : CallState {
    std::optional<UiTree> tree;
    Clock::time_point since = Clock::now();
};

/// Null while it is still being read.
Result<const UiTree*> readTree(World& world, Call& call, Clock::time_point deadline)
{
    auto* reading = call.state<UiReading>();
    if (!reading)
        reading = &call.keep<UiReading>();
    if (!reading->tree) {
        PLAYSCOPE_TRY(scope, UiScope::of(call.arguments));
        reading->tree.emplace(world, std::move(scope));
    }
    const bool isRead = reading->tree->read(deadline);
    call.noteProgress("UI elements read", reading->tree->nodes().size());
    return isRead ? &*reading->tree : nullptr;
}

Result<const UiTree*> readTree(World& world, Call& call)
{
    return readTree(world, call, Clock::now() + kUiSlice);
}

Error errorOf(const UiRefusal& refusal)
{
    ErrorCode code = refusal.code == ui::Refusal::Ambiguous ? ErrorCode::Ambiguous : ErrorCode::NotFound;
    if (refusal.code == ui::Refusal::SelectorInvalid)
        code = ErrorCode::InvalidArguments;
    std::string message = refusal.reason;
    for (const std::string& path : refusal.candidates)
        message += concat(&path == &refusal.candidates.front() ? " They include " : ", ", abbreviated(path, 200));
    return {code, std::move(message)};
}

std::vector<const UiNode*> listed(const Call& call, std::vector<const UiNode*> nodes)
{
    const bool withInactive = call.flag("include_inactive");
    const bool onlyControls = call.flag("controls_only");
    std::erase_if(nodes, [&](const UiNode* node) {
        return (!withInactive && !node->isActive()) ||
               (onlyControls && node->control == ui::Control::None && !node->takesClicks);
    });
    return nodes;
}

void describePage(Call& call, const char* name, const UiTree& tree, const std::vector<const UiNode*>& nodes)
{
    Json& list = listIn(call, name);
    const std::size_t end = std::min(pageEndOf(call), nodes.size());
    for (std::size_t index = call.count("offset"); index < end; ++index)
        list.push_back(tree.describe(*nodes[index]));
    markPage(call.result, end < nodes.size() ? std::optional(end) : std::nullopt);
    tree.describeCoverage(call.result);
}

Json describeHit(World& world, Object* gameObject)
{
    return {{"reference", world.references.refer(gameObject)}, {"path", world.engine.pathOf(gameObject)}};
}

/// The smallest active renderer whose bounds the main camera shows around the point.
Object* rendererAt(World& world, ScreenPoint point)
{
    UiApi& api = *world.ui;
    Engine& engine = world.engine;
    Object* camera = api.has(Ui::RendererBounds) && api.has(Ui::ToScreen) && api.has(Ui::MainCamera)
                         ? api.alive(api.call(Ui::MainCamera, nullptr))
                         : nullptr;
    if (!camera)
        return nullptr;
    Object* best = nullptr;
    float bestArea = 0;
    const ObjectArray renderers = engine.findAll(api[Ui::RendererBounds].owner);
    for (Object* renderer : renderers.items) {
        Object* owner = api.alive(renderer) ? engine.getObject(Binding::ComponentGameObject, renderer) : nullptr;
        if (!owner || !engine.getBoolean(Binding::ActiveInHierarchy, owner) || engine.isEnabled(renderer) == false)
            continue;
        const auto [centre, extents] = api.get<std::array<WorldPoint, 2>>(Ui::RendererBounds, renderer);
        std::vector<ScreenPoint> corners;
        for (unsigned corner = 0; corner < 8; ++corner) {
            WorldPoint at = centre;
            for (unsigned axis = 0; axis < 3; ++axis)
                at[axis] += (corner >> axis & 1) != 0 ? extents[axis] : -extents[axis];
            if (const std::optional<ScreenPoint> shown = api.project(camera, at))
                corners.push_back(*shown);
        }
        const ScreenBox box = corners.empty() ? ScreenBox() : ScreenBox::around(corners);
        const float area = (box.right - box.left) * (box.top - box.bottom);
        if (box.contains(point) && (!best || area < bestArea) && engine.sceneOf(owner)) {
            best = owner;
            bestArea = area;
        }
    }
    return best;
}

/// What a person who points there means: the smallest graphic, unless the EventSystem hits another part of the UI.
Object* pickAt(World& world, const UiTree& tree, ScreenPoint point, Object* topHit)
{
    const UiNode* top = topHit ? tree.find(topHit) : nullptr;
    const auto areaOf = [](const UiNode* node) {
        return (node->shown.right - node->shown.left) * (node->shown.top - node->shown.bottom);
    };
    const UiNode* best = top;
    for (const UiNode& node : tree.nodes()) {
        if (node.isVisible() && node.hasGraphic && node.shown.contains(point) &&
            (!top || node.path.starts_with(top->path + '/')) && (!best || areaOf(&node) < areaOf(best)))
            best = &node;
    }
    if (best)
        return world.ui->alive(best->object.get());
    return topHit ? topHit : rendererAt(world, point);
}

} // namespace

Result<Progress> uiSnapshot(World& world, Call& call)
{
    PLAYSCOPE_TRY(tree, readTree(world, call));
    if (!tree)
        return Progress::NextFrame;
    const std::vector<const UiNode*> nodes = listed(call, Selector().match(world, *tree));
    call.result["screen"] = world.ui->describeScreen();
    call.result["has_event_system"] = world.ui->eventSystem() != nullptr;
    call.result["signature"] = tree->signature();
    call.result["total"] = nodes.size();
    describePage(call, "elements", *tree, nodes);
    return Progress::Done;
}

Result<Progress> uiFind(World& world, Call& call)
{
    PLAYSCOPE_TRY(selector, Selector::of(call.arguments).map_error(errorOf));
    PLAYSCOPE_TRY(tree, readTree(world, call));
    if (!tree)
        return Progress::NextFrame;
    const std::vector<const UiNode*> nodes = listed(call, selector.match(world, *tree));
    call.result["exists"] = !nodes.empty();
    call.result["match_count"] = nodes.size();
    if (nodes.size() == 1) {
        const Json only = tree->describe(*nodes.front());
        for (const char* key : {"label", "text", "value"}) {
            if (only.contains(key) && only[key].is_string())
                call.result["text"] = only[key];
        }
        if (only.contains("screen_rect"))
            call.result["screen_rect"] = only["screen_rect"];
    }
    describePage(call, "matches", *tree, nodes);
    return Progress::Done;
}

Result<Progress> uiWait(World& world, Call& call)
{
    constexpr std::size_t kMaxDescribed = 5;
    PLAYSCOPE_TRY(selector, Selector::of(call.arguments).map_error(errorOf));
    if (selector.isEmpty())
        return fail(ErrorCode::InvalidArguments, "Pass a 'selector' with a name, a path, a type or a text.");
    PLAYSCOPE_TRY(tree, readTree(world, call, call.frameDeadline()));
    if (!tree)
        return Progress::NextFrame;

    const std::string_view state = call.text("state");
    const std::vector<const UiNode*> nodes = selector.match(world, *tree);
    const bool isThere = std::ranges::any_of(nodes, [state](const UiNode* node) {
        return state == "exists" || state == "gone" ||
               (node->isVisible() && (state != "interactable" || node->isInteractable));
    });
    // What was not read cannot be said to be absent.
    const bool isSatisfied = state == "hidden" || state == "gone" ? !isThere && tree->isComplete() : isThere;
    UiReading& reading = *call.state<UiReading>();
    const auto waited = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - reading.since);
    if (!isSatisfied && waited < std::chrono::milliseconds(call.count("timeout_ms"))) {
        reading.tree.reset();
        return Progress::NextFrame;
    }
    call.result["satisfied"] = isSatisfied;
    call.result["waited_ms"] = waited.count();
    call.result["match_count"] = nodes.size();
    Json& matches = listIn(call, "matches");
    for (const UiNode* node : std::span(nodes).first(std::min(nodes.size(), kMaxDescribed)))
        matches.push_back(tree->describe(*node));
    tree->describeCoverage(call.result);
    return Progress::Done;
}

namespace {

Result<Progress> castAtUi(World& world, Call& call)
{
    PLAYSCOPE_TRY(selector, Selector::of(call.arguments).map_error(errorOf));
    PLAYSCOPE_TRY(point, pointOf(call.arguments, "x", "y", world.ui->screen()));
    if (selector.isEmpty() && !point)
        return fail(ErrorCode::InvalidArguments, "Pass a 'selector', or 'x' and 'y'.");
    const UiTree* tree = nullptr;
    const bool needsTree = !selector.isEmpty() || call.flag("pick");
    // In an Editor there is only one step, and the call's state is that of `inGamesFrame`.
    std::optional<UiTree> whole;
    if (needsTree && world.board.isEditor()) {
        PLAYSCOPE_TRY(scope, UiScope::of(call.arguments));
        whole.emplace(world, std::move(scope));
        whole->read();
        tree = &*whole;
    } else if (needsTree) {
        PLAYSCOPE_TRY(read, readTree(world, call));
        if (!read)
            return Progress::NextFrame;
        tree = read;
    }
    if (!selector.isEmpty()) {
        PLAYSCOPE_TRY(node, selector.choose(world, *tree).map_error(errorOf));
        if (!node->isVisible()) {
            return fail(ErrorCode::ObjectUnavailable,
                        concat(abbreviated(node->path, 200), " is not on the screen (", nameOf(node->hidden),
                               "), so there is no point to cast at. Show it first."));
        }
        point = node->centre;
    }

    Pointer pointer(world);
    if (pointer.hasEventSystem())
        PLAYSCOPE_CHECK(checkRaycastReaches(world, *point));
    pointer.moveTo(*point);
    call.result["screen"] = world.ui->describeScreen();
    call.result["point"] = toJson(*point);
    call.result["point_source"] = selector.isEmpty() ? "screen" : "target";
    call.result["has_event_system"] = pointer.hasEventSystem();
    Json hits = Json::array();
    for (std::size_t index = 0; index < std::min(pointer.hitCount(), call.count("limit")); ++index) {
        if (Object* hit = pointer.hit(index)) {
            hits.push_back(describeHit(world, hit));
            if (Object* handler = pointer.handlerOf(hit, {Ui::OnClick, Ui::OnDown}))
                hits.back()["handler_path"] = world.engine.pathOf(handler);
        }
    }
    if (!hits.empty())
        call.result["top_hit"] = hits.front();
    call.result["hits"] = std::move(hits);
    if (Object* picked = call.flag("pick") ? pickAt(world, *tree, *point, pointer.topHit()) : nullptr)
        call.result["picked"] = describeHit(world, picked);
    return Progress::Done;
}

Result<Progress> uiRaycast(World& world, Call& call)
{
    return inGamesFrame(world, call, castAtUi);
}

constexpr Handler kUiReadingHandlers[] = {
    {"ui_snapshot", onMainThread<uiSnapshot>},
    {"ui_find", onMainThread<uiFind>},
    {"ui_raycast", onMainThread<uiRaycast>},
    {"ui_wait", patiently<onMainThread<uiWait>>},
};

} // namespace

std::span<const Handler> uiReadingHandlers()
{
    return kUiReadingHandlers;
}

} // namespace playscope::agent
