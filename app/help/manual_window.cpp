#include "app/help/manual_window.h"

#include "app/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QEvent>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace playscope::app {
namespace {

/// The name that links give a heading, by GitHub's rule.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression kLeftOut(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(kLeftOut).replace(u' ', u'-');
}

class PageBrowser : public QTextBrowser {
protected:
    void changeEvent(QEvent* event) override
    {
        QTextBrowser::changeEvent(event);
        // The colours of links and tables are part of the document.
        if (event->type() == QEvent::PaletteChange && !source().isEmpty())
            reload();
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return content;
        // A picture keeps its pixels, and is drawn no wider than the text.
        QImage image = QImage::fromData(content.toByteArray());
        const int room = qRound((viewport()->width() - em(4)) * devicePixelRatio());
        if (image.width() > room)
            image = image.scaledToWidth(room, Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }
};

void dressBlock(QTextCursor& cursor)
{
    QTextBlockFormat format = cursor.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage) || format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setNonBreakableLines(false);
        format.setLeftMargin(em());
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(em());
        format.setBottomMargin(em(0.3));
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(cursor.block().text())});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
    cursor.setBlockFormat(format);
}

} // namespace

ManualWindow::ManualWindow(const QDir& folder, QWidget* parent)
    : QDialog(parent), m_folder(folder), m_browser(new PageBrowser), m_problem(new Banner)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    m_browser->setAccessibleName(tr("Page"));
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->setOpenLinks(false);
    m_browser->document()->setDocumentMargin(em());

    QAction* back = addAction(iconOf("back", Tone::Normal), tr("Back"), QKeySequence(Qt::ALT | Qt::Key_Left), m_browser,
                              &QTextBrowser::backward);
    QAction* forward = addAction(iconOf("forward", Tone::Normal), tr("Forward"), QKeySequence(Qt::ALT | Qt::Key_Right),
                                 m_browser, &QTextBrowser::forward);
    back->setEnabled(false);
    forward->setEnabled(false);
    auto* search = new FilterField(tr("Find in this page"));
    addAction(tr("Find"), QKeySequence::Find, search, [search] {
        search->setFocus();
        search->selectAll();
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    QBoxLayout* bar = addBar(column);
    bar->addWidget(toolButton(back));
    bar->addWidget(toolButton(forward));
    bar->addWidget(textButton(addAction(tr("Contents"), this, [this] { openPage(kContents); })));
    bar->addWidget(search, 1);
    column->addWidget(m_problem);
    column->addWidget(m_browser, 1);
    resize(em(62), em(40));
    m_browser->setFocus();

    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_browser, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    connect(m_browser, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(m_browser, &QTextBrowser::sourceChanged, this, &ManualWindow::dress);
    connect(search, &FilterField::filterChanged, this, &ManualWindow::findNext);
}

void ManualWindow::openPage(const QString& page)
{
    show();
    raise();
    activateWindow();
    follow(QUrl::fromLocalFile(m_folder.absoluteFilePath(page)));
}

void ManualWindow::follow(const QUrl& link)
{
    const QUrl url = m_browser->source().resolved(link);
    m_problem->hide();
    if (!url.isLocalFile()) {
        if (!QDesktopServices::openUrl(url))
            m_problem->present(Tone::Warning, tr("No browser opened %1.").arg(url.toString()));
    } else if (!QFileInfo(url.toLocalFile()).isFile()) {
        m_problem->present(Tone::Warning, tr("%1 is not part of this installation.").arg(url.toLocalFile()));
    } else {
        m_browser->setSource(url, QTextDocument::MarkdownResource);
    }
}

void ManualWindow::dress(const QUrl& page)
{
    QTextDocument* document = m_browser->document();
    QTextCursor whole(document);
    whole.beginEditBlock();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        dressBlock(cursor);
    }
    const QList<QTextFrame*> frames = document->rootFrame()->childFrames();
    for (QTextFrame* frame : frames) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(em(0.3));
            format.setTopMargin(em(0.4));
            format.setBottomMargin(em(0.4));
            table->setFormat(format);
        }
    }
    whole.endEditBlock();
    m_browser->scrollToAnchor(page.fragment());
}

void ManualWindow::findNext(const QString& text)
{
    m_problem->hide();
    if (text.isEmpty() || m_browser->find(text))
        return;
    const QTextCursor first = m_browser->document()->find(text);
    if (first.isNull())
        m_problem->present(Tone::Accent, tr("“%1” is not in this page.").arg(text));
    else
        m_browser->setTextCursor(first);
}

} // namespace playscope::app
