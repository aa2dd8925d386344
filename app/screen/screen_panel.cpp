#include "app/screen/screen_panel.h"

#include "app/screen/screen_view.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"

#include <QActionGroup>
#include <QJsonArray>
#include <QSaveFile>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace playscope::app {
namespace {

constexpr int kFrameIntervalMs = 100;
constexpr int kReviewIntervalMs = 250;
/// While there is no picture to be had.
constexpr int kRetryIntervalMs = 1000;
constexpr int kLargestImageBytes = 8'000'000;

QImage imageOf(const Reply& reply)
{
    return QImage::fromData(QByteArray::fromBase64(reply.result["image"]["data"].toString().toLatin1()));
}

/// Replaces the file whole or not at all.
bool writePicture(const QImage& picture, const QString& path)
{
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && picture.save(&file, "PNG") && file.commit();
}

} // namespace

ScreenPanel::ScreenPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_view(new ScreenView),
      m_status(new ElidedLabel(Tone::Muted)),
      m_size(new ElidedLabel(Tone::Muted)),
      m_problem(new Banner),
      m_select(addAction(tr("S&elect"))),
      m_tap(addAction(tr("&Tap"))),
      m_pause(addAction(iconOf("pause"), tr("&Freeze Picture"))),
      m_copy(addAction(iconOf("copy"), tr("&Copy Picture"), m_view, &ScreenView::copy)),
      m_save(addAction(iconOf("export"), tr("&Save Screenshot…"), this, &ScreenPanel::save))
{
    QBoxLayout* bar = addBar(column());
    auto* modes = new QActionGroup(this);
    for (QAction* mode : {m_select, m_tap}) {
        modes->addAction(mode)->setCheckable(true);
        bar->addWidget(textButton(mode));
    }
    m_select->setToolTip(tr("A click selects the object under it"));
    m_tap->setToolTip(tr("Clicks, drags and the wheel go to the game's UI"));
    m_select->setChecked(true);
    bar->addWidget(m_size, 1);
    m_pause->setCheckable(true);
    m_pause->setIconVisibleInMenu(false);
    for (QAction* action : {m_pause, m_copy, m_save})
        bar->addWidget(toolButton(action));
    column()->addWidget(m_problem);
    column()->addWidget(m_view, 1);
    addBar(column())->addWidget(m_status, 1);

    connect(modes, &QActionGroup::triggered, this, &ScreenPanel::showMode);
    connect(m_view, &ScreenView::clicked, this, [this](QPointF point) {
        if (m_tap->isChecked())
            return act("ui_click", argumentsAt(point));
        pick(point, [this](const QString& reference) {
            if (!reference.isEmpty())
                m_workbench.objectActions.showInHierarchy(reference);
        });
    });
    connect(m_view, &ScreenView::menuRequested, this, [this](QPointF point, const QPoint& globalPoint) {
        pick(point, [this, globalPoint](const QString& reference) {
            m_workbench.objectActions.popUp(globalPoint, reference, {m_copy, m_save});
        });
    });
    connect(m_view, &ScreenView::dragged, this, [this](QPointF from, QPointF to) {
        QJsonObject arguments = argumentsAt(from);
        arguments.insert("to_x", to.x());
        arguments.insert("to_y", to.y());
        act("ui_drag", arguments);
    });
    connect(m_view, &ScreenView::scrolled, this, [this](QPointF point, QPointF notches) {
        QJsonObject arguments = argumentsAt(point);
        arguments.insert("delta_x", notches.x());
        arguments.insert("delta_y", notches.y());
        act("ui_scroll", arguments);
    });
    connect(m_pause, &QAction::toggled, this, &ScreenPanel::updateWatching);
    connect(&m_review, &QTimer::timeout, this, &ScreenPanel::updateWatching);
    connect(&workbench.targets, &TargetModel::currentChanged, this, &ScreenPanel::forgetTarget);
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &ScreenPanel::updateWatching);
    connect(&workbench.selection, &Selection::changed, this,
            [this] { outline(m_workbench.selection.object().gameObject); });
    forgetTarget();
}

void ScreenPanel::showMode()
{
    m_view->viewport()->setCursor(m_tap->isChecked() ? Qt::PointingHandCursor : Qt::CrossCursor);
    m_status->setLine((m_tap->isChecked() ? m_tap : m_select)->toolTip());
}

void ScreenPanel::showEvent(QShowEvent* /*event*/)
{
    m_review.start(kReviewIntervalMs);
}

void ScreenPanel::hideEvent(QHideEvent* /*event*/)
{
    m_review.stop();
    m_query = {};
    m_watch.reset();
    m_decoding.cancel();
}

void ScreenPanel::forgetTarget()
{
    m_decoding.cancel();
    m_picking.reset();
    m_view->setPicture({});
    m_size->setLine({});
    showMode();
    m_problem->hide();
    m_pause->setChecked(false);
    m_hasFailed = false;
    m_copy->setEnabled(false);
    outline({});
    updateWatching();
}

void ScreenPanel::updateWatching()
{
    const std::optional<Obstacle> obstacle = m_workbench.targets.obstacle();
    m_save->setEnabled(!m_saving.isBusy() && (!obstacle || !m_view->picture().isNull()));
    if (obstacle) {
        showProblem(obstacle->title, obstacle->hint);
    } else if (!m_hasFailed) {
        m_problem->hide();
        if (m_pause->isChecked())
            m_view->setEmptyText(tr("Frozen"), tr("Let the picture run again."));
        else
            m_view->setEmptyText(tr("Waiting for a frame…"));
    }

    Query query;
    if (!obstacle && m_review.isActive() && !m_pause->isChecked() && !m_view->viewport()->visibleRegion().isEmpty()) {
        // In steps, so that resizing the dock does not start a new view for each pixel.
        constexpr int kStep = 320;
        const int edge = static_cast<int>(std::max(m_view->width(), m_view->height()) * devicePixelRatioF());
        query = {"screenshot",
                 {{"target", m_workbench.targets.current()->id},
                  {"max_resolution", std::min((edge / kStep + 1) * kStep, 1920)},
                  {"format", "png"},
                  {"image_budget_bytes", kLargestImageBytes}},
                 m_hasFailed ? kRetryIntervalMs : kFrameIntervalMs};
    }
    if (query == m_query)
        return;
    m_query = query;
    if (m_pause->isChecked())
        m_decoding.cancel();
    m_watch = query.tool.isEmpty() ? nullptr
                                   : m_workbench.gateway.watch(query, [this](const Reply& reply) { showFrame(reply); });
}

void ScreenPanel::showProblem(const QString& title, const QString& hint)
{
    m_view->setEmptyText(title, hint);
    if (!m_view->picture().isNull())
        m_problem->present(Tone::Warning, Obstacle{title, hint}.sentence());
}

void ScreenPanel::showFrame(const Reply& reply)
{
    m_hasFailed = !reply.ok();
    // What the tool advises a client to pass is of no use to the person.
    if (m_hasFailed && reply.message.contains(u"'window_name'"))
        return showProblem(tr("No picture in Edit Mode"), tr("Press Play in the Editor panel."));
    if (m_hasFailed)
        return showProblem(tr("No picture"), reply.message);
    m_problem->hide();
    const QJsonValue screen = reply.result["screen"];
    m_decoding.run([reply] { return imageOf(reply); },
                   [this, size = QSizeF(screen["width"].toInt(), screen["height"].toInt())](QImage picture) {
                       m_copy->setEnabled(!picture.isNull());
                       m_view->setPicture(std::move(picture));
                       m_screen = size;
                       m_size->setLine(tr("%1 × %2").arg(size.width()).arg(size.height()));
                   });
}

QJsonObject ScreenPanel::argumentsAt(QPointF point) const
{
    const Target* target = m_workbench.targets.current();
    return {{"target", target ? target->id : QString()},
            {"x", point.x()},
            {"y", point.y()},
            {"image_width", m_view->picture().width()},
            {"image_height", m_view->picture().height()}};
}

bool ScreenPanel::checkIsLive()
{
    // A click on what the screen no longer shows would hit something else.
    const bool isLive = m_watch && !m_hasFailed;
    if (!isLive) {
        m_status->setLine(m_pause->isChecked() ? tr("The picture is frozen. Let it run again to use it.")
                                               : tr("The picture is out of date, so nothing was done."));
    }
    return isLive;
}

void ScreenPanel::pick(QPointF point, const std::function<void(const QString&)>& found)
{
    if (!checkIsLive())
        return found({});
    QJsonObject arguments = argumentsAt(point);
    arguments.insert("pick", true);
    m_picking = m_workbench.gateway.watch({"ui_raycast", arguments}, [this, found](const Reply& reply) {
        const QJsonValue picked = reply.result["picked"];
        m_status->setLine(picked["path"].toString(reply.ok() ? tr("No graphic or renderer is there") : reply.message));
        found(picked["reference"].toString());
    });
}

void ScreenPanel::outline(const QString& reference)
{
    m_view->setOutline({});
    m_outlined.reset();
    if (reference.isEmpty() || !m_watch)
        return;
    const QJsonObject arguments{{"target", m_query.arguments["target"]},
                                {"selector", QJsonObject{{"reference", reference}}}};
    m_outlined = m_workbench.gateway.watch({"ui_find", arguments}, [this](const Reply& reply) {
        const QJsonValue box = reply.result["screen_rect"];
        const double height = box["height"].toDouble() / m_screen.height();
        if (box.isObject() && !m_screen.isEmpty()) {
            m_view->setOutline({box["x"].toDouble() / m_screen.width(),
                                1 - box["y"].toDouble() / m_screen.height() - height,
                                box["width"].toDouble() / m_screen.width(), height});
        }
    });
}

void ScreenPanel::act(const QString& tool, const QJsonObject& arguments)
{
    if (!m_tap->isChecked() || !checkIsLive())
        return;
    outline({});
    m_workbench.gateway.call(tool, arguments, this,
                             [this, target = arguments["target"].toString()](const Reply& reply) {
                                 if (target == m_workbench.targets.current()->id)
                                     m_status->setLine(reply.ok() ? reply.result["summary"].toString() : reply.message);
                             });
}

void ScreenPanel::save()
{
    if (!m_view->picture().isNull() && (m_pause->isChecked() || m_hasFailed || m_workbench.targets.obstacle()))
        return saveAs([picture = m_view->picture()] { return picture; });
    const QJsonObject arguments{{"target", m_workbench.targets.current()->id},
                                {"max_resolution", 3840},
                                {"image_budget_bytes", kLargestImageBytes}};
    m_workbench.gateway.call("screenshot", arguments, this, [this](const Reply& reply) {
        if (reply.result["image"].isObject())
            saveAs([reply] { return imageOf(reply); });
        else
            m_status->setLine(reply.ok() ? tr("Saved as %1").arg(reply.result["file_path"].toString()) : reply.message);
    });
}

void ScreenPanel::saveAs(const std::function<QImage()>& makePicture)
{
    const auto chosen = [this, makePicture](const QString& path) {
        m_status->setLine(tr("Writing %1…").arg(path));
        m_saving.run([makePicture, path] { return writePicture(makePicture(), path); },
                     [this, path](bool isWritten) {
                         m_status->setLine(isWritten ? tr("Saved as %1").arg(path) : QString());
                         updateWatching();
                         if (!isWritten)
                             emit announced(tr("Cannot write %1. Choose another folder.").arg(path));
                     });
    };
    askWhereToSave(this, tr("Save Screenshot"), QStringLiteral("screenshot.png"), {{tr("PNG image"), "png"}}, chosen);
}

} // namespace playscope::app
