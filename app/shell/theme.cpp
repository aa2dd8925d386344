#include "app/shell/theme.h"

#include "app/widgets/look.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace playscope::app {
namespace {

QPalette paletteOf(Theme theme)
{
    const auto pick = [theme](QRgb light, QRgb dark) { return QColor::fromRgb(theme == Theme::Dark ? dark : light); };
    const QColor text = pick(0x1c2129, 0xdde1e8);
    const QColor window = pick(0xf2f3f6, 0x262930);
    const QColor base = pick(0xffffff, 0x1c1e23);

    QPalette palette(pick(0xfcfcfd, 0x333740), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.6F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, window, 0.85F));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, pick(0x5b6472, 0x9fa7b5));
    palette.setColor(QPalette::Mid, pick(0xd3d7de, 0x3f444f));
    // A soft highlight, on which every tone stays legible.
    palette.setColor(QPalette::Highlight, pick(0xd6e4fb, 0x263a5e));
    palette.setColor(QPalette::Link, pick(0x1f5cc6, 0x77abff));
    return palette;
}

void drawBox(QPainter* painter, const QRect& rect, const QBrush& fill, const QColor& outline)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
    painter->restore();
}

/// Fusion without its gradients, whose outlines also vanish on a dark palette. Every colour is the palette's.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const QPalette& palette = option->palette;
        switch (element) {
        case PE_PanelButtonCommand:
        case PE_PanelButtonTool:
            drawButton(*option, painter);
            break;
        case PE_FrameLineEdit:
            drawBox(painter, option->rect, Qt::NoBrush,
                    palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::Mid));
            break;
        case PE_IndicatorCheckBox:
        case PE_IndicatorItemViewItemCheck:
            drawCheckBox(*option, painter);
            break;
        case PE_IndicatorBranch:
            if (option->state.testFlag(State_Children))
                iconOf(option->state.testFlag(State_Open) ? "expanded" : "collapsed").paint(painter, option->rect);
            break;
        case PE_IndicatorDockWidgetResizeHandle:
            drawDivider(*option, painter);
            break;
        case PE_PanelMenu:
            painter->fillRect(option->rect, palette.mid());
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), palette.button());
            break;
        case PE_PanelScrollAreaCorner:
            painter->fillRect(option->rect, palette.base());
            break;
        case PE_IndicatorTabClose:
            iconOf("close", option->state.testFlag(State_MouseOver) ? Tone::Normal : Tone::Muted)
                .paint(painter, option->rect.adjusted(2, 2, -2, -2));
            break;
        case PE_FrameTabBarBase:
        case PE_FrameFocusRect:
        case PE_FrameStatusBarItem:
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const QRect& rect = option->rect;
        const QColor line = option->palette.color(QPalette::Mid);
        if (const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option)) {
            painter->save();
            painter->setFont(boldFont());
            painter->setPen(colorOf(Tone::Normal));
            painter->drawText(rect.adjusted(em(0.6), 0, 0, 0), Qt::AlignVCenter, dock->title);
            painter->restore();
        } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
            painter->fillRect(rect, option->palette.window());
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, line);
            painter->fillRect(rect.right(), rect.top() + em(0.3), 1, rect.height() - em(0.6), line);
        } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
                   element == CE_MenuItem && item->menuItemType == QStyleOptionMenuItem::Separator) {
            painter->fillRect(rect.left() + 1, rect.center().y(), rect.width() - 2, 1,
                              blend(line, colorOf(Tone::Muted), 0.15F));
        } else if (element == CE_TabBarTabShape) {
            if (option->state.testFlag(State_Selected)) {
                painter->fillRect(rect, option->palette.base());
                painter->fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, option->palette.link());
            }
        } else if (element == CE_ProgressBarContents || element == CE_ProgressBarGroove) {
            QStyleOptionProgressBar bar = *qstyleoption_cast<const QStyleOptionProgressBar*>(option);
            bar.palette.setBrush(QPalette::Highlight, option->palette.link());
            QProxyStyle::drawControl(element, &bar, painter, widget);
        } else if (element == CE_Splitter) {
            drawDivider(*option, painter);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        const QColor base = option->palette.color(QPalette::Base);
        const QColor thumb = blend(base, colorOf(Tone::Muted), option->state.testFlag(State_MouseOver) ? 0.7F : 0.4F);
        painter->fillRect(option->rect, base);
        drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), thumb,
                thumb);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        if (icon == SP_TitleBarCloseButton || icon == SP_DockWidgetCloseButton || icon == SP_LineEditClearButton)
            return iconOf("close");
        return icon == SP_TitleBarNormalButton ? iconOf("float") : QProxyStyle::standardIcon(icon, option, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        if (metric == PM_DockWidgetTitleMargin)
            return em(0.25);
        if (metric == PM_DockWidgetSeparatorExtent || metric == PM_SplitterWidth)
            return 1;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override
    {
        if (hint == SH_DockWidget_ButtonsHaveFrame || hint == SH_EtchDisabledText ||
            hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        if (type == CT_HeaderSection || (type == CT_MenuBarItem && !size.isEmpty()))
            return size.expandedTo({0, em(1.5)});
        if (type == CT_PushButton)
            return {size.width() + em(0.8), std::max(size.height(), em(1.7))};
        return type == CT_LineEdit || type == CT_ComboBox ? size.expandedTo({0, em(1.7)}) : size;
    }

private:
    static void drawButton(const QStyleOption& option, QPainter* painter)
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
        const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
        const bool enabled = option.state.testFlag(State_Enabled);
        const bool stressed = enabled && (isDefault || option.state.testFlag(State_On));
        const bool focused = option.state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        QColor fill = option.palette.color(stressed ? QPalette::Highlight : QPalette::Button);
        if (enabled && option.state.testAnyFlags(State_Sunken | State_MouseOver))
            fill = blend(fill, colorOf(Tone::Muted), option.state.testFlag(State_Sunken) ? 0.25F : 0.12F);
        drawBox(painter, option.rect, fill,
                option.palette.color(focused || (isDefault && enabled) ? QPalette::Link : QPalette::Mid));
    }

    static void drawCheckBox(const QStyleOption& option, QPainter* painter)
    {
        const bool checked = option.state.testFlag(State_On);
        drawBox(painter, option.rect, option.palette.base(), colorOf(Tone::Muted));
        if (checked)
            iconOf("check", Tone::Accent).paint(painter, option.rect);
    }

    static void drawDivider(const QStyleOption& option, QPainter* painter)
    {
        painter->fillRect(option.rect, option.palette.mid());
    }
};

} // namespace

Theme currentTheme()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light;
}

void applyTheme(Theme theme)
{
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace playscope::app
