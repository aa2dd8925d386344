#pragma once

#include <QAbstractItemModel>
#include <QHash>
#include <QJsonObject>

#include <memory>
#include <vector>

namespace playscope::app {

/// A tree that is updated by comparing keys, so that a view keeps its selection, expansion and open editor.
class KeyedTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// A row as it was last reported.
    struct Entry {
        /// Unique among its siblings.
        QString key;
        QJsonObject facts;
        std::vector<Entry> children;
    };

    /// A stretch of one node's children.
    struct Page {
        std::vector<Entry> entries;
        /// The position of the first entry among all the children.
        int offset = 0;
        /// Further children follow.
        bool more = false;
    };

    ~KeyedTreeModel() override;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;

protected:
    struct Node {
        virtual ~Node() = default;

        QString key;
        QJsonObject facts;
        Node* parent = nullptr;
        int row = 0;
        std::vector<std::unique_ptr<Node>> children;
    };

    explicit KeyedTreeModel(std::unique_ptr<Node> root);

    /// The root for an invalid index.
    Node& nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Node& node, int column = 0) const;
    void resetTree(const QJsonObject& rootFacts);
    void rowChanged(const Node& node);
    void refresh(Node& node, Entry entry);

    /// Makes `page` a run of the node's children, and leaves the rows before and after it as they are. Those may be
    /// out of date, so the run is placed by the keys at its ends, and failing that at `expectedRow`. Returns the row
    /// where it begins.
    int applyPage(Node& node, Page page, int expectedRow = 0);

    virtual std::unique_ptr<Node> makeNode() const { return std::make_unique<Node>(); }
    /// Whether the node's children come in pages of their own, and not inside its entry.
    virtual bool hasLevel(const Node& /*node*/) const { return false; }
    virtual void factsChanged(Node& /*node*/, const QJsonObject& /*before*/) {}

private:
    std::unique_ptr<Node> build(Entry entry, Node& parent) const;
    /// Whether row by row these would take so many steps that one change of layout is quicker.
    static bool isScattered(const Node& node, const std::vector<Entry>& entries, const QHash<QString, Node*>& known);
    /// Makes `entries` all of the node's children. `known` has each key's node, or null.
    void rearrange(Node& node, std::vector<Entry> entries, const QHash<QString, Node*>& known);
    void insertChildren(Node& node, int row, std::vector<std::unique_ptr<Node>> added);
    void removeChildren(Node& node, int first, int last);
    void moveChild(Node& node, int from, int before);
    static void renumber(Node& node, int first);

    std::unique_ptr<Node> m_root;
};

} // namespace playscope::app
