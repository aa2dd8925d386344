#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/ui/control_changes.h"
#include "agent-dll/ui/game_frame.h"
#include "agent-dll/ui/selector.h"

#include <algorithm>
#include <set>

namespace playscope::agent {
namespace {

enum class Gesture : std::uint8_t { Click, Type, Drag, Scroll, SetValue };
constexpr auto kGestureTools =
    enumNames<Gesture::SetValue>("ui_click", "ui_type", "ui_drag", "ui_scroll", "ui_set_value");
constexpr auto kGestureVerbs = enumNames<Gesture::SetValue>("Click", "Type into", "Drag", "Scroll", "Set the value of");
constexpr auto kGestureTakers =
    enumNames<Gesture::SetValue>("takes clicks", "is an input field", "can be dragged", "scrolls",
                                 "is a toggle, a slider, a scrollbar, a dropdown or a scroll view");

/// One action, from its checks to its verdict. All of it is in one frame, so that a clock or an animation in the UI is
/// not taken for its effect. It holds managed objects by address, so it lives on the stack.
class UiAction {
public:
    UiAction(World& world, Call& call, const UiScope& scope)
        : m_world(world),
          m_call(call),
          m_gesture(*kGestureTools.parse(call.tool.name)),
          m_before(world, scope),
          m_pointer(world)
    {
    }

    Result<void> run()
    {
        const ScreenBox screen = m_world.ui->screen();
        PLAYSCOPE_TRY(point, pointOf(m_call.arguments, "x", "y", screen));
        PLAYSCOPE_TRY(end, pointOf(m_call.arguments, "to_x", "to_y", screen));
        m_point = point;
        m_end = end;
        PLAYSCOPE_CHECK(checkDistance());
        m_before.read();
        const UiOutcome<void> aimed = aim();
        PLAYSCOPE_CHECK(m_call.permit({}, intent()));

        if (m_point && m_pointer.hasEventSystem() && (aimed || aimed.error().code == ui::Refusal::Occluded)) {
            PLAYSCOPE_CHECK(checkRaycastReaches(m_world, *m_point));
            if (m_gesture == Gesture::Drag)
                PLAYSCOPE_CHECK(checkRaycastReaches(m_world, dragEnd()));
        }
        if (m_point)
            m_call.result["point"] = toJson(*m_point);
        if (!aimed) {
            m_call.result["refusal_code"] = ui::kRefusalNames.name(aimed.error().code);
            if (!aimed.error().candidates.empty())
                m_call.result["candidates"] = aimed.error().candidates;
            conclude(ui::Status::Refused, concat("Refused. ", aimed.error().reason));
            return {};
        }
        if (!m_receiver) {
            conclude(ui::Status::NotDelivered,
                     concat("Nothing at that point ", kGestureTakers.name(m_gesture),
                            ". Only a game that draws has anything to hit; a selector works without."));
            return {};
        }
        return deliver();
    }

private:
    ScreenPoint distance() const
    {
        constexpr double kFarthest = 100'000;
        const auto part = [&](const char* name) {
            return static_cast<float>(std::clamp(m_call.arguments.value(name, 0.0), -kFarthest, kFarthest));
        };
        return {part("delta_x"), part("delta_y")};
    }

    ScreenPoint dragEnd() const
    {
        return m_end.value_or(ScreenPoint{m_point->x + distance().x, m_point->y + distance().y});
    }

    Result<void> checkDistance() const
    {
        const bool hasDistance = distance().x != 0 || distance().y != 0;
        if (m_gesture == Gesture::Scroll && !hasDistance)
            return fail(ErrorCode::InvalidArguments, "Pass 'delta_y' or 'delta_x': how many notches to scroll.");
        if (m_gesture == Gesture::Drag &&
            hasDistance + m_end.has_value() + m_call.arguments.contains("to_selector") != 1) {
            return fail(
                ErrorCode::InvalidArguments,
                "Say in one way where the drag ends: 'delta_x' and 'delta_y', 'to_x' and 'to_y', or 'to_selector'.");
        }
        return {};
    }

    std::string intent() const
    {
        const std::string place = m_point ? concat("the point (", m_point->x, ", ", m_point->y, ")") : "an element";
        return concat(kGestureVerbs.name(m_gesture), " ", m_path.empty() ? place : abbreviated(m_path, 200));
    }

    Object* receiverOf(Object* start)
    {
        if (m_gesture == Gesture::Click)
            return m_pointer.handlerOf(start, {Ui::OnClick, Ui::OnDown});
        if (m_gesture == Gesture::Drag || m_gesture == Gesture::Scroll)
            return m_pointer.handlerOf(start, {m_gesture == Gesture::Drag ? Ui::OnDrag : Ui::OnScroll});
        // A button in a list does not stand for the list, and the list itself is reached through any of its items.
        const bool isForList = m_node && m_node->control == ui::Control::ScrollRect;
        for (const UiNode* node = m_before.find(start); node;
             node = node->parent == UiNode::kNoParent ? nullptr : &m_before.nodes()[node->parent]) {
            if (node->control == ui::Control::None || (isForList && node != m_node))
                continue;
            const bool fits =
                m_gesture == Gesture::Type ? node->control == ui::Control::InputField : hasSettableValue(node->control);
            return fits ? node->object.get() : nullptr;
        }
        return nullptr;
    }

    UiOutcome<void> checkVisible(const UiNode& node) const
    {
        if (node.isVisible())
            return {};
        return refuseUi(ui::Refusal::NotVisible,
                        concat(abbreviated(node.path, 200), " is not visible (", nameOf(node.hidden),
                               "). Open or scroll to it first, or wait with ui_wait."));
    }

    /// Finds the receiver, through each check in its order. For a bare point there may be none.
    UiOutcome<void> aim()
    {
        using ui::Refusal;
        if (m_call.arguments.value("action", "click") != "click")
            return refuseUi(Refusal::ActionNotPermitted,
                            "'action' can only be click. See ui_drag, ui_scroll and ui_type.");
        if (!m_call.arguments.value("approve", true))
            return refuseUi(Refusal::ApprovalRequired, "'approve' is false.");
        const UiOutcome<Selector> selector = Selector::of(m_call.arguments);
        if (!selector)
            return tl::unexpected(selector.error());
        if (!selector->isEmpty() || !m_point) {
            const UiOutcome<const UiNode*> chosen = selector->choose(m_world, m_before);
            if (!chosen)
                return tl::unexpected(chosen.error());
            m_node = *chosen;
            m_path = m_node->path;
            m_point.reset();
            if (UiOutcome<void> visible = checkVisible(*m_node); !visible)
                return visible;
            m_point = m_node->centre;
        }
        m_pointer.moveTo(*m_point);
        m_over = m_node ? m_world.ui->alive(m_node->object.get()) : m_pointer.topHit();
        m_receiver = m_over ? receiverOf(m_over) : nullptr;
        if (!m_node && m_over)
            m_path = m_world.engine.pathOf(m_over);
        return checkReceiver().and_then([this] { return checkCover(); }).and_then([this] { return findEnd(); });
    }

    UiOutcome<void> checkReceiver()
    {
        using ui::Refusal;
        const std::string path = abbreviated(m_path, 200);
        // A list scrolls under a disabled button too.
        const bool passesThrough = m_gesture == Gesture::Drag || m_gesture == Gesture::Scroll;
        const UiNode* receiver = m_before.find(m_receiver);
        if ((m_node && !passesThrough && !m_node->isInteractable) || (receiver && !receiver->isInteractable))
            return refuseUi(Refusal::NotInteractable, concat(path, " is disabled, by itself or by a CanvasGroup."));
        if (receiver && m_gesture == Gesture::Type && isReadOnlyField(m_world, m_before, *receiver))
            return refuseUi(Refusal::NotInteractable, concat(path, " is read-only."));
        if (!m_node)
            return {};
        if (!m_node->blocksRaycasts)
            return refuseUi(Refusal::DoesNotBlockRaycasts,
                            concat("A CanvasGroup lets pointers pass through ", path, "."));
        if (!m_over)
            return refuseUi(Refusal::TargetNotFound, concat(path, " has just been destroyed."));
        if (!m_receiver) {
            return refuseUi(
                m_gesture == Gesture::Click ? Refusal::NoClickHandler : Refusal::NoHandler,
                concat("Neither ", path, " nor anything that it is a part of ", kGestureTakers.name(m_gesture), "."));
        }
        return {};
    }

    UiOutcome<void> checkCover()
    {
        using ui::Evidence;
        Object* top = m_pointer.topHit();
        Evidence evidence = m_pointer.hasEventSystem() ? Evidence::NoHit : Evidence::NoEventSystem;
        if (top)
            evidence =
                m_receiver && receiverOf(top) == m_receiver ? Evidence::ResolvesToHandler : Evidence::HitOtherHandler;
        m_call.result["pointer_raycast_evidence"] = ui::kEvidenceNames.name(evidence);
        if (!m_node)
            return {};
        if (evidence == Evidence::HitOtherHandler) {
            const std::string cover = m_world.engine.pathOf(top);
            m_call.result["occluded_by_path"] = cover;
            return refuseUi(ui::Refusal::Occluded,
                            concat("A pointer at ", abbreviated(m_path, 200), " hits ", abbreviated(cover, 200),
                                   " instead. Close or move that first."));
        }
        if (top)
            m_over = top;
        else
            m_call.result["warnings"].push_back("ui_click_pointer_raycast_synthesized");
        return {};
    }

    UiOutcome<void> findEnd()
    {
        if (!m_call.arguments.contains("to_selector"))
            return {};
        return Selector::parse(m_call.arguments["to_selector"])
            .and_then([this](const Selector& selector) { return selector.choose(m_world, m_before); })
            .and_then([this](const UiNode* node) {
                m_end = node->centre;
                return checkVisible(*node);
            })
            .map_error([](UiRefusal refusal) {
                refusal.reason.insert(0, "For 'to_selector': ");
                return refusal;
            });
    }

    Result<bool> perform()
    {
        switch (m_gesture) {
        case Gesture::Click:
            return m_pointer.click(m_over);
        case Gesture::Drag:
            return m_pointer.drag(m_over, dragEnd());
        case Gesture::Scroll:
            return m_pointer.scroll(m_over, distance());
        case Gesture::Type:
            typeInto(m_world, m_pointer, m_before, *m_before.find(m_receiver), m_call.arguments);
            break;
        case Gesture::SetValue:
            PLAYSCOPE_CHECK(
                setControlValue(m_world, m_pointer, m_before, *m_before.find(m_receiver), m_call.arguments["value"]));
        }
        return true;
    }

    /// The first paths that are new, have changed or have gone.
    Json changedPaths(const UiTree& after, bool withPlaces) const
    {
        constexpr std::size_t kMaxListed = 10;
        std::vector<std::string> paths;
        for (const auto& [one, other] : {std::pair(&after, &m_before), std::pair(&m_before, &after)}) {
            std::set<std::uint64_t> known;
            for (const UiNode& node : other->nodes())
                known.insert(UiTree::digestOf(node, withPlaces));
            for (const UiNode& node : one->nodes()) {
                if (paths.size() == kMaxListed || !node.isInScope || known.contains(UiTree::digestOf(node, withPlaces)))
                    continue;
                if (std::string path = abbreviated(node.path, 512); std::ranges::find(paths, path) == paths.end())
                    paths.push_back(std::move(path));
            }
        }
        return paths;
    }

    Result<void> deliver()
    {
        Json& result = m_call.result;
        m_path = m_world.engine.pathOf(m_receiver);
        PLAYSCOPE_TRY(isDelivered, perform());
        if (!m_pointer.exceptions().empty()) {
            result["exceptions"] = m_pointer.exceptions();
            result["warnings"].push_back("ui_handler_threw");
        }
        if (!isDelivered) {
            conclude(ui::Status::NotDelivered, concat(intent(), ": it was switched off before the event reached it."));
            return {};
        }

        UiTree after(m_world, m_before.scope());
        after.read();
        const bool withPlaces = m_gesture == Gesture::Drag || m_gesture == Gesture::Scroll;
        const auto outline = [withPlaces](const UiTree& tree) {
            return Json{{"signature", tree.signature(withPlaces)}, {"node_count", tree.nodes().size()}};
        };
        result["delivered_to_path"] = m_path;
        result["before_snapshot"] = outline(m_before);
        result["after_snapshot"] = outline(after);
        if (const UiNode* receiver = after.find(m_receiver))
            result["element"] = after.describe(*receiver);
        if (!after.isComplete() || !m_before.isComplete())
            result["warnings"].push_back("ui_snapshot_truncated");
        if (result["before_snapshot"]["signature"] == result["after_snapshot"]["signature"]) {
            conclude(
                ui::Status::NoObservableEffect,
                concat(intent(), ": delivered, and the UI did not change in that frame. ui_wait sees later changes."));
            return {};
        }
        result["changed_paths"] = changedPaths(after, withPlaces);
        conclude(ui::Status::Effective, concat(intent(), ": delivered, and the UI changed."));
        return {};
    }

    void conclude(ui::Status status, const std::string& summary)
    {
        Json& result = m_call.result;
        result["status"] = ui::kStatusNames.name(status);
        result["success"] = result["state_changed"] = status == ui::Status::Effective;
        result["delivered"] = status == ui::Status::Effective || status == ui::Status::NoObservableEffect;
        result["summary"] = summary;
    }

    World& m_world;
    Call& m_call;
    const Gesture m_gesture;
    UiTree m_before;
    Pointer m_pointer;
    /// What the selector chose. Null for a bare point.
    const UiNode* m_node = nullptr;
    std::string m_path;
    std::optional<ScreenPoint> m_point;
    std::optional<ScreenPoint> m_end;
    /// What is pointed at, and the object from there upwards that takes the action.
    Object* m_over = nullptr;
    Object* m_receiver = nullptr;
};

Result<Progress> actOnUi(World& world, Call& call)
{
    const Clock::time_point start = Clock::now();
    if (world.board.isEditor() && !world.ui->get<bool>(Ui::IsPlaying, nullptr))
        return fail(ErrorCode::OperationUnavailable, "The UI takes input only in Play Mode. Enter it first.");
    PLAYSCOPE_TRY(scope, UiScope::of(call.arguments));
    PLAYSCOPE_CHECK(UiAction(world, call, scope).run());
    call.result["main_thread_ms"] = toMilliseconds(Clock::now() - start);
    return Progress::Done;
}

/// ui_click, ui_type, ui_drag, ui_scroll and ui_set_value.
Result<Progress> uiAct(World& world, Call& call)
{
    return inGamesFrame(world, call, actOnUi);
}

constexpr Handler kUiActionHandlers[] = {
    {"ui_click", patiently<onMainThread<uiAct>>},     {"ui_type", patiently<onMainThread<uiAct>>},
    {"ui_drag", patiently<onMainThread<uiAct>>},      {"ui_scroll", patiently<onMainThread<uiAct>>},
    {"ui_set_value", patiently<onMainThread<uiAct>>},
};

} // namespace

std::span<const Handler> uiActionHandlers()
{
    return kUiActionHandlers;
}

} // namespace playscope::agent
