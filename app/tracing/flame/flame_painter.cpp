#include "app/tracing/flame/flame_painter.h"

#include "app/canvas/canvas.h"
#include "app/widgets/look.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace playscope::app {
namespace {

struct FlamePainter {
    Q_DECLARE_TR_FUNCTIONS(FlamePainter)
};

} // namespace

void paintFlameBar(QPainter& painter, const QRectF& box, const FlameTree::Node& node, BarLook look, bool isOutlined)
{
    const QColor base = QGuiApplication::palette().color(QPalette::Base);
    const bool isFaint = look == BarLook::Ancestor || look == BarLook::NoMatch;
    QColor fill = node.traced ? methodFill(node.method.name) : blend(base, colorOf(Tone::Muted), 0.22F);
    if (look == BarLook::Match)
        fill = blend(base, colorOf(Tone::Warning), 0.45F);
    const QRectF bar = box.adjusted(0, 0, box.width() > 3 ? -1 : 0, -1);
    painter.fillRect(bar, isFaint ? blend(base, fill, 0.4F) : fill);
    if (look == BarLook::Match)
        painter.fillRect(bar.adjusted(0, bar.height() - 2, 0, 0), colorOf(Tone::Warning));
    if (isOutlined) {
        painter.setPen(colorOf(Tone::Normal));
        painter.drawRect(bar.adjusted(0, 0, -1, -1));
    }
    if (bar.width() < em())
        return;

    QFont font = look == BarLook::Match ? boldFont() : QGuiApplication::font();
    font.setItalic(!node.traced && node.parent >= 0);
    painter.setFont(font);
    painter.setPen(colorOf(isFaint ? Tone::Muted : Tone::Normal));
    const QString name = node.parent < 0 ? FlamePainter::tr("All traced time") : node.method.name;
    drawNameAndTime(painter, bar, name, durationText(node.totalMs));
}

} // namespace playscope::app
