#pragma once

// The small widgets that panels are made of.

#include "app/widgets/look.h"
#include "app/widgets/text_filter.h"

#include <QLabel>
#include <QLineEdit>

class QBoxLayout;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QSplitter;
class QToolButton;

namespace playscope::app {

/// A label that never reads its text as HTML. Use it for every label.
QLabel* plainLabel(const QString& text = {}, Tone tone = Tone::Normal);
/// A read-only box of fixed-width text.
QPlainTextEdit* codeBox();
QToolButton* toolButton(QAction* action);
/// The same with its text showing, and a frame.
QToolButton* textButton(QAction* action);
/// Shows that something of unknown length is going on.
QProgressBar* busyBar();
/// The column of a new widget, for one part of a panel.
QBoxLayout* newPane();
/// Panes from left to right, each with its percentage of the width.
QSplitter* sideBySide(const QList<std::pair<QWidget*, int>>& panes);
/// A row of controls along the top or the bottom of a panel.
QBoxLayout* addBar(QBoxLayout* panelLayout);

/// JSON as a person should check it: indented, with invisible and direction-changing characters spelled out.
QString readableJson(const QJsonObject& object);

/// One line of plain text that gives way, with an ellipsis, where there is no room.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(Tone tone = Tone::Normal);
    void setLine(const QString& line);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The filter above a list. Edit > Find goes to the one in the active panel.
class FilterField : public QLineEdit {
    Q_OBJECT

public:
    explicit FilterField(const QString& prompt);

    /// Adds a switch that makes the text a regular expression. For a list that is matched with `filter`.
    void offerRegex();
    /// That switch, or null.
    QAction* regexSwitch() const { return m_regex; }
    TextFilter filter() const;

signals:
    /// Typing has paused.
    void filterChanged(const QString& filter);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showRegexState();

    QAction* m_regex = nullptr;
};

/// A message across a panel or the window, hidden until there is something to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();
    /// The button is left out if it has no text.
    void present(Tone tone, const QString& message, const QString& buttonText = {});
    QString text() const { return m_message->text(); }

signals:
    void buttonClicked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Accent;
    QLabel* m_message;
    QPushButton* m_button;
};

} // namespace playscope::app
