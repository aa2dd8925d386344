#pragma once

#include "app/shell/object_info.h"
#include "app/tree/live_tree_model.h"

#include <QDeadlineTimer>

namespace playscope::app {

struct WriteCall;

/// One GameObject with its settings and components, or another object's members, and whatever those lead to.
///
/// An edit is set as a QJsonValue in Qt::EditRole; for a vector, what `partEdit` makes.
/// A row changes when the game reports the new value, and not before.
class InspectorModel : public LiveTreeModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn, TypeColumn, ColumnCount };
    /// A QJsonObject; see inspector_rows.h.
    static constexpr int kFactsRole = Qt::UserRole + 1;
    /// Why the row's last edit failed.
    static constexpr int kWriteErrorRole = Qt::UserRole + 2;

    explicit InspectorModel(Gateway& gateway);

    void inspect(const ObjectInfo& object);
    /// The last result of inspect_game_object; empty for any other object.
    const QJsonObject& subject() const { return m_subject; }
    /// Shows only the settings, and the components' members, whose name holds this text.
    void setFilter(const QString& filter);

    /// The Properties row of the object that `index` is, or is a member of.
    QModelIndex propertiesOf(const QModelIndex& index) const;
    /// Runs the getters under a Properties row once, when that row is open on screen.
    void runGetters(const QModelIndex& properties);
    bool canWrite(const QModelIndex& index) const;
    /// Writes plain JSON as the whole of the row's value.
    void paste(const QModelIndex& index, const QJsonValue& value);
    /// The reference and the member path that reach the row's value; both empty if nothing does.
    std::pair<QString, QString> memberAt(const QModelIndex& index) const;
    void clearWriteErrors(const QModelIndex& parent = {});
    /// Reads a string that its listing had to cut.
    void readWhole(const QModelIndex& index, QObject* receiver, Gateway::Handler handler) const;

    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

signals:
    /// With the error, or with nothing for a success.
    void writeFinished(const QString& error);

protected:
    std::unique_ptr<Node> makeNode() const override { return std::make_unique<Row>(); }
    bool hasLevel(const Node& node) const override;
    Query queryFor(const Node& node, int offset) const override;
    Page pageFrom(Node& node, const QJsonObject& result) override;
    void factsChanged(Node& node, const QJsonObject& before) override;

private:
    struct Row : LiveNode {
        QDeadlineTimer flash;
        QString writeError;
        bool gettersRequested = false;
    };

    Row& rowAt(const QModelIndex& index) const { return static_cast<Row&>(nodeAt(index)); }
    QVariant nameData(const Row& row, int role) const;
    QVariant valueData(const Row& row, int role) const;
    QString levelNote(const Row& row) const;
    void write(const Row& edited, const QJsonValue& edit);
    void send(const WriteCall& call, const Node& row, const Node& edited);
    void finishWrite(const QModelIndex& index, const Reply& reply);

    QJsonObject m_subject;
    QString m_filter;
};

} // namespace playscope::app
