#include "app/canvas/canvas.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace playscope::app {

Canvas::Canvas(const QString& accessibleName)
    : m_explanation(new QWidget), m_title(plainLabel({}, Tone::Muted)), m_hint(plainLabel({}, Tone::Muted))
{
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(em());

    m_title->setFont(boldFont());
    auto* lines = new QVBoxLayout(m_explanation);
    lines->setSpacing(em(0.3));
    lines->addStretch(2);
    for (QLabel* label : {m_title, m_hint}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    lines->addStretch(3);
    (new QVBoxLayout(viewport()))->addWidget(m_explanation);
}

void Canvas::setEmptyText(const QString& title, const QString& hint)
{
    m_title->setText(title);
    m_hint->setText(hint);
    describe();
}

QString Canvas::emptyTitle() const
{
    return isEmpty() ? m_title->text() : QString();
}

QString Canvas::emptyHint() const
{
    return isEmpty() ? m_hint->text() : QString();
}

void Canvas::setEmpty(bool empty)
{
    m_explanation->setVisible(empty);
    describe();
}

void Canvas::describe()
{
    if (const QString spoken = QString(emptyTitle() + u'\n' + emptyHint()).trimmed(); spoken != accessibleDescription())
        setAccessibleDescription(spoken);
}

void Canvas::copy()
{
    if (!isEmpty())
        QGuiApplication::clipboard()->setPixmap(viewport()->grab());
}

void Canvas::setContentHeight(int height)
{
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

bool Canvas::viewportEvent(QEvent* event)
{
    // Whatever was marked as being under the pointer no longer is.
    if (event->type() == QEvent::Leave)
        viewport()->update();
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
    return true;
}

QColor methodFill(const QString& method)
{
    constexpr size_t kHues = 12;
    const size_t step = qHash(QStringView(method).left(method.lastIndexOf(u'.')), 0) % kHues;
    const QColor accent = colorOf(Tone::Accent);
    const float hue = std::fmod(std::max(0.0F, accent.hslHueF()) + static_cast<float>(step) / kHues, 1.0F);
    return blend(QGuiApplication::palette().color(QPalette::Base), QColor::fromHslF(hue, 0.6F, 0.52F), 0.42F);
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QRectF room = box.adjusted(3, 0, -3, 0);
    if (room.width() < metrics.height() * 1.5)
        return;
    painter.drawText(room, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     metrics.elidedText(text, Qt::ElideRight, static_cast<int>(room.width())));
}

void drawNameAndTime(QPainter& painter, const QRectF& box, const QString& name, const QString& time)
{
    drawFitted(painter, box, name);
    if (painter.fontMetrics().horizontalAdvance(name + time) + em() < box.width())
        drawFitted(painter, box, time, Qt::AlignRight);
}

} // namespace playscope::app
