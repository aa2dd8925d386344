#pragma once

#include <QAbstractScrollArea>

class QLabel;

namespace playscope::app {

/// A view that paints itself. It explains why it is empty, and has plain-text tool tips.
class Canvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// Shown in place of the drawing while it is empty: what the matter is, and what to do next.
    void setEmptyText(const QString& title, const QString& hint = {});
    bool isEmpty() const { return !m_explanation->isHidden(); }
    QString emptyTitle() const;
    QString emptyHint() const;

public slots:
    /// Puts a picture of the drawing on the clipboard.
    virtual void copy();

protected:
    explicit Canvas(const QString& accessibleName);

    void setEmpty(bool empty);
    void setContentHeight(int height);
    virtual QString toolTipAt(const QPoint& /*position*/) const { return {}; }
    bool viewportEvent(QEvent* event) override;

private:
    void describe();

    QWidget* m_explanation;
    QLabel* m_title;
    QLabel* m_hint;
};

/// A fill on which text is legible. Methods of one type share a hue.
QColor methodFill(const QString& method);
/// Draws as much of one line as fits in `box`, and nothing if that would be only an ellipsis.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment = Qt::AlignLeft);
/// A name, and at the right its time if there is room for both.
void drawNameAndTime(QPainter& painter, const QRectF& box, const QString& name, const QString& time);

} // namespace playscope::app
