#pragma once

#include "app/bytes/json_outline.h"
#include "app/jobs/latest_job.h"
#include "app/link/listing.h"
#include "app/shell/panel.h"

namespace playscope::app {

class Banner;
class ElidedLabel;
class TextBox;
class TreeView;

/// What a byte array holds, as a tree, as text or in hex.
class BytesPanel : public Panel {
    Q_OBJECT

public:
    explicit BytesPanel(const Workbench& workbench);

private:
    void decode(const QString& reference);
    void showDocument();
    void updateState();
    QString description() const;
    /// What the form on screen leaves out; empty if nothing.
    QString caveat() const;
    /// Of the bytes, or of what they inflate to.
    QString format() const;
    bool isJson() const { return format() == "JSON text" || format() == "MessagePack"; }

    Workbench m_workbench;
    Listing m_decoded;
    Listing m_dump;
    JsonOutlineModel m_outline;
    LatestJob m_outlining;
    TreeView* m_tree;
    TextBox* m_text;
    TextBox* m_hex;
    ElidedLabel* m_status;
    Banner* m_caveat;
    QAction* m_asTree;
    QAction* m_asText;
    QAction* m_asHex;
    QAction* m_refresh;
};

} // namespace playscope::app
