#include "app/bytes/bytes_panel.h"

#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/widgets/controls.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/text_box.h"

#include <QActionGroup>
#include <QToolButton>

#include <utility>

namespace playscope::app {

BytesPanel::BytesPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_decoded(workbench.gateway),
      m_dump(workbench.gateway),
      m_tree(new TreeView(tr("Decoded tree"))),
      m_text(new TextBox(tr("Decoded text"))),
      m_hex(new TextBox(tr("Bytes in hex"))),
      m_status(new ElidedLabel(Tone::Muted)),
      m_caveat(new Banner),
      m_asTree(addAction(tr("T&ree"))),
      m_asText(addAction(tr("&Text"))),
      m_asHex(addAction(tr("&Hex"))),
      m_refresh(addAction(iconOf("refresh"), tr("&Decode Again"), this,
                          [this] { decode(m_decoded.query().arguments["reference"].toString()); }))
{
    QBoxLayout* bar = addBar(column());
    bar->addWidget(m_status, 1);
    auto* forms = new QActionGroup(this);
    for (QAction* form : {m_asTree, m_asText, m_asHex}) {
        forms->addAction(form)->setCheckable(true);
        bar->addWidget(textButton(form));
    }
    bar->addWidget(toolButton(m_refresh));
    column()->addWidget(m_caveat);

    m_tree->setModel(&m_outline);
    m_tree->setColumnShares({40});
    column()->addWidget(m_tree, 1);
    m_hex->setLineWrapMode(QPlainTextEdit::NoWrap);
    column()->addWidget(m_text, 1);
    column()->addWidget(m_hex, 1);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        m_workbench.objectActions.popUp(m_tree->viewport()->mapToGlobal(point),
                                        m_decoded.query().arguments["reference"].toString(), {m_refresh});
    });

    connect(forms, &QActionGroup::triggered, this, &BytesPanel::updateState);
    connect(&m_decoded, &Listing::changed, this, &BytesPanel::showDocument);
    connect(&m_dump, &Listing::changed, this, [this] {
        m_hex->showText(m_dump.isLoading() ? QString() : m_dump.text("document"));
        updateState();
    });
    connect(&workbench.targets, &TargetModel::referencesExpired, &m_dump, &Listing::clear);
    connect(&workbench.navigator, &Navigator::bytesRequested, this, &BytesPanel::decode);
    connect(&workbench.targets, &TargetModel::referencesExpired, &m_decoded, &Listing::clear);
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &BytesPanel::updateState);
    showDocument();
}

void BytesPanel::decode(const QString& reference)
{
    constexpr int kMostPages = 64;
    m_decoded.ask({"decode_byte_array", {{"reference", reference}}}, kMostPages);
    m_dump.ask({"decode_byte_array", {{"reference", reference}, {"as_hex", true}}}, kMostPages);
    emit m_workbench.navigator.panelRequested("bytes");
}

void BytesPanel::showDocument()
{
    const bool isReady = m_decoded.isAsked() && !m_decoded.isLoading() && m_decoded.failure().ok();
    const QString document = isReady ? m_decoded.text("document") : QString();
    m_outlining.cancel();
    m_outline.setDocument({});
    m_text->showText(isJson() ? QString() : document);
    if (isJson() && isReady) {
        m_outlining.run([document] { return std::pair(JsonOutlineModel::entriesOf(document), indentedJson(document)); },
                        [this](std::pair<std::vector<KeyedTreeModel::Entry>, QString> forms) {
                            constexpr std::size_t kFewRows = 50;
                            const bool isSmall = forms.first.size() < kFewRows;
                            m_outline.setDocument(std::move(forms.first));
                            if (isSmall)
                                m_tree->expandToDepth(0);
                            m_text->showText(forms.second);
                            updateState();
                        });
    }

    m_asTree->setEnabled(isReady && isJson());
    m_asText->setEnabled(!document.isEmpty());
    m_asHex->setEnabled(isReady && m_decoded.fact("total_length") != 0);
    // The tree also says why there is nothing.
    (isJson() || !m_asHex->isEnabled() ? m_asTree : (document.isEmpty() ? m_asHex : m_asText))->setChecked(true);
    updateState();
}

void BytesPanel::updateState()
{
    std::optional<Obstacle> obstacle = m_workbench.targets.obstacle();
    m_refresh->setEnabled(!obstacle && m_decoded.isAsked());
    if (!obstacle && !m_decoded.failure().ok())
        obstacle = obstacleIn(m_decoded.failure(), tr("Cannot read the bytes"));
    if (!obstacle && !m_decoded.isAsked())
        obstacle = Obstacle{tr("No bytes yet"), tr("Choose View Bytes on a byte array in the Inspector.")};
    const Obstacle shown =
        obstacle.value_or(m_decoded.isLoading() || m_outlining.isBusy()
                              ? Obstacle{tr("Decoding…")}
                              : Obstacle{tr("The array is empty"), tr("Decode Again once the game has filled it.")});
    m_tree->setEmptyText(shown.title, shown.hint);

    m_tree->setVisible(m_asTree->isChecked());
    m_text->setVisible(m_asText->isChecked());
    m_hex->setVisible(m_asHex->isChecked());
    m_status->setLine(description());
    if (const QString text = caveat(); text.isEmpty())
        m_caveat->hide();
    else
        m_caveat->present(Tone::Warning, text);
}

QString BytesPanel::description() const
{
    if (format().isEmpty())
        return {};
    const QString size = countText(m_decoded.fact("total_length").toInteger());
    if (!m_decoded.fact("inner_format").isString())
        return tr("%1 · %2 bytes").arg(format(), size);
    return tr("%1 in %2 · %3 bytes, %4 inflated")
        .arg(format(), m_decoded.fact("format").toString(), size,
             countText(m_decoded.fact("inflated_length").toInteger()));
}

QString BytesPanel::caveat() const
{
    const Listing& shown = m_asHex->isChecked() ? m_dump : m_decoded;
    return shown.hasMore() && !shown.isLoading() ? tr("This is only the start. The Inspector lists every byte.")
                                                 : shown.fact("note").toString();
}

QString BytesPanel::format() const
{
    return m_decoded.fact("inner_format").toString(m_decoded.fact("format").toString());
}

} // namespace playscope::app
