#include "app/tray/tray.h"

#include "app/widgets/look.h"

#include <QPainter>

namespace playscope::app {
namespace {

constexpr int kTrayCheckMs = 2000;
constexpr int kTraySide = 64;

/// The colours are fixed, as the tray's are not the window's. Each state also has a sign of its own.
QIcon trayIconOf(const TrayState& state)
{
    QImage image = iconOf("logo").pixmap(QSize(kTraySide, kTraySide), 1).toImage();
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto badge = [&painter](QRgb fill) {
        const QRect area(24, 24, 39, 39);
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(QColor::fromRgb(fill));
        painter.drawEllipse(area);
        return area;
    };
    if (!state.isConnected) {
        painter.fillRect(badge(0x50555e).adjusted(11, 11, -11, -11), Qt::white);
    } else if (state.waitingCalls > 0) {
        QFont font = boldFont();
        font.setPixelSize(32);
        painter.setFont(font);
        const QRect area = badge(0xffc233);
        painter.setPen(Qt::black);
        painter.drawText(area, Qt::AlignCenter, state.waitingCalls > 9 ? "+" : QString::number(state.waitingCalls));
    } else if (state.isCutOff) {
        painter.fillRect(badge(0xc22f35).adjusted(7, 16, -7, -16), Qt::white);
    }
    painter.end();
    return QPixmap::fromImage(image);
}

} // namespace

Tray::Tray(const QList<QAction*>& actions, QObject* parent)
    : QObject(parent), m_icon(this), m_status(m_menu.addAction(QString()))
{
    m_status->setEnabled(false);
    m_menu.setDefaultAction(m_menu.addAction(tr("&Open Playscope"), this, &Tray::openRequested));
    m_menu.addSeparator();
    m_menu.addActions(actions);
    m_icon.setContextMenu(&m_menu);
    connect(&m_icon, &QSystemTrayIcon::messageClicked, this, &Tray::openRequested);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason != QSystemTrayIcon::Context)
            emit openRequested();
    });
    connect(&m_check, &QTimer::timeout, this, [this] {
        if (!isAvailable())
            emit lost();
    });
    setState({});
    // Qt shows it in a tray that starts later, too.
    m_icon.show();
}

QString Tray::textOf(const TrayState& state)
{
    if (!state.isConnected)
        return tr("The gateway is not running");
    if (state.waitingCalls > 0)
        return tr("Calls that wait for your answer: %1").arg(countText(state.waitingCalls));
    return state.isCutOff ? tr("Every client is cut off") : tr("The gateway is running");
}

void Tray::setState(const TrayState& state)
{
    if (textOf(state) == m_status->text())
        return;
    m_status->setText(textOf(state));
    m_icon.setToolTip(QStringLiteral("Playscope\n") + textOf(state));
    m_icon.setIcon(trayIconOf(state));
}

void Tray::notify(const QString& message)
{
    m_icon.showMessage(QStringLiteral("Playscope"), message);
}

void Tray::setStandsAlone(bool alone)
{
    if (alone)
        m_check.start(kTrayCheckMs);
    else
        m_check.stop();
}

} // namespace playscope::app
