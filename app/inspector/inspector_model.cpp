#include "app/inspector/inspector_model.h"

#include "app/inspector/inspector_rows.h"
#include "app/inspector/value.h"
#include "app/inspector/write_call.h"
#include "app/link/wire_text.h"
#include "app/widgets/look.h"
#include "protocol/error.h"

#include <QGuiApplication>
#include <QPalette>
#include <QTimer>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 100;
constexpr int kFlashMs = 600;

bool isSection(RowKind kind)
{
    return kind == RowKind::Header || kind == RowKind::Component;
}

bool hasValue(RowKind kind)
{
    return !isSection(kind) && kind != RowKind::Properties && kind != RowKind::Subject && kind != RowKind::Object;
}

/// The column that holds the row's check box, or -1.
int checkBoxColumn(const QJsonObject& facts)
{
    if (rowKindOf(facts) == RowKind::Component)
        return facts["enabled"].isBool() ? InspectorModel::NameColumn : -1;
    return editorKindOf(facts) == EditorKind::CheckBox ? InspectorModel::ValueColumn : -1;
}

} // namespace

InspectorModel::InspectorModel(Gateway& gateway) : LiveTreeModel(gateway, std::make_unique<Row>()) {}

void InspectorModel::inspect(const ObjectInfo& object)
{
    m_subject = {};
    QJsonObject root;
    if (!object.reference.isEmpty())
        root.insert("reference", object.reference);
    if (object.kind == ObjectInfo::Kind::Collection)
        root.insert("collection", true);
    resetTree(
        entryOf(object.kind == ObjectInfo::Kind::GameObject ? RowKind::Subject : RowKind::Object, {}, root).facts);
}

void InspectorModel::setFilter(const QString& filter)
{
    if (std::exchange(m_filter, filter) == filter)
        return;
    const auto refilter = [this](Node& object) {
        reread(object);
        if (const QModelIndex properties = propertiesOf(indexOf(object)); properties.isValid())
            rowAt(properties).gettersRequested = false;
    };
    if (m_subject.isEmpty()) {
        refilter(nodeAt({}));
        return;
    }
    applyPage(nodeAt({}), gameObjectRows(m_subject, m_filter));
    for (const auto& section : nodeAt({}).children)
        refilter(*section);
}

QModelIndex InspectorModel::propertiesOf(const QModelIndex& index) const
{
    for (const Node* node = &nodeAt(index); node; node = node->parent) {
        if (!node->children.empty() && rowKindOf(node->children.back()->facts) == RowKind::Properties)
            return indexOf(*node->children.back());
    }
    return {};
}

void InspectorModel::runGetters(const QModelIndex& properties)
{
    if (!properties.isValid() || isStale(nodeAt(properties)))
        return;
    rowAt(properties).gettersRequested = true;
    reread(rowAt(properties));
}

bool InspectorModel::canWrite(const QModelIndex& index) const
{
    const Row& row = rowAt(index);
    return !isStale(row) && (row.facts["writable"].toBool() || rowKindOf(row.facts) == RowKind::Component);
}

void InspectorModel::paste(const QModelIndex& index, const QJsonValue& value)
{
    const Row& row = rowAt(index);
    if (!canWrite(index) || !hasValue(rowKindOf(row.facts)))
        return;
    if (rowKindOf(row.facts) == RowKind::Part) {
        write(row, numberText(value));
        return;
    }
    WriteCall call = writeCallFor(row.facts, row.parent->facts, {});
    call.arguments.insert("value", value);
    send(call, row, row);
}

std::pair<QString, QString> InspectorModel::memberAt(const QModelIndex& index) const
{
    const Row& row = rowAt(index);
    const RowKind kind = rowKindOf(row.facts);
    if (!hasValue(kind) || (kind == RowKind::Item && !row.facts.contains("member")))
        return {};
    if (kind == RowKind::Part) {
        const auto [reference, whole] = memberAt(index.parent());
        return {reference, whole.isEmpty() ? QString() : whole + u'.' + row.key};
    }
    // A GameObject's first component is its Transform.
    const bool isOfTransform = kind == RowKind::Setting && row.facts.contains("components");
    const QJsonValue owner =
        isOfTransform ? m_subject["components"][0]["component_reference"] : row.parent->facts.value("reference");
    return {owner.toString(), memberPath(row.facts)};
}

void InspectorModel::clearWriteErrors(const QModelIndex& parent)
{
    if (!std::exchange(rowAt(parent).writeError, {}).isEmpty())
        rowChanged(rowAt(parent));
    for (const auto& child : rowAt(parent).children)
        clearWriteErrors(indexOf(*child));
}

void InspectorModel::readWhole(const QModelIndex& index, QObject* receiver, Gateway::Handler handler) const
{
    const Row& row = rowAt(index);
    const QJsonObject arguments{{"component_reference", row.parent->facts.value("reference")},
                                {"member", memberPath(row.facts)},
                                {"kind", rowKindOf(row.facts) == RowKind::Property ? "property" : "auto"}};
    gateway().call("read_member", arguments, receiver, std::move(handler));
}

QVariant InspectorModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Member"), tr("Value"), tr("Type")}.value(section);
}

QVariant InspectorModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index);
    const RowKind kind = rowKindOf(row.facts);
    if (role == kFactsRole)
        return row.facts;
    if (role == kWriteErrorRole)
        return row.writeError;
    if (role == Qt::ForegroundRole && (isStale(row) || index.column() == TypeColumn))
        return colorOf(Tone::Muted);
    if (role == Qt::BackgroundRole && isSection(kind))
        return QGuiApplication::palette().alternateBase();
    if (role == Qt::CheckStateRole && index.column() == checkBoxColumn(row.facts))
        return row.facts[kind == RowKind::Component ? "enabled" : "value"].toBool() ? Qt::Checked : Qt::Unchecked;

    if (index.column() == NameColumn)
        return nameData(row, role);
    if (index.column() == ValueColumn)
        return valueData(row, role);
    if (role == Qt::DisplayRole && hasValue(kind))
        return shortTypeName(row.facts["type"].toString());
    return role == Qt::ToolTipRole ? plainToolTip(row.facts["type"].toString()) : QVariant();
}

QVariant InspectorModel::nameData(const Row& row, int role) const
{
    const RowKind kind = rowKindOf(row.facts);
    const QString type = row.facts["type"].toString();
    const bool isMissing = row.facts["missing_script"].toBool();
    switch (role) {
    case Qt::DisplayRole:
        if (isMissing)
            return tr("Missing script");
        return kind == RowKind::Component ? shortTypeName(type) : sourceName(row.facts["name"].toString());
    case Qt::DecorationRole:
        if (isMissing || (isSection(kind) && !row.writeError.isEmpty()))
            return iconOf("warning", isMissing ? Tone::Warning : Tone::Bad);
        if (isSection(kind) && checkBoxColumn(row.facts) < 0)
            return iconOf(kind == RowKind::Header ? "object" : "component");
        return {};
    case Qt::FontRole:
        return isSection(kind) ? boldFont() : QVariant();
    case Qt::ForegroundRole:
        return kind == RowKind::Properties ? colorOf(Tone::Muted) : QVariant();
    case Qt::ToolTipRole:
        if (isMissing)
            return plainToolTip(tr("The game has no class for this component."));
        if (row.facts.contains("declaring_type"))
            return plainToolTip(row.facts["declaring_type"].toString() + u'.' + row.facts["name"].toString());
        return plainToolTip(row.facts["name"].toString(type));
    case kNoteRole:
        if (isSection(kind))
            return row.writeError.isEmpty() ? levelNote(row) : row.writeError;
        return row.facts["static"].toBool() ? tr("static") : QString();
    default:
        return {};
    }
}

QVariant InspectorModel::valueData(const Row& row, int role) const
{
    const RowKind kind = rowKindOf(row.facts);
    const bool failed = !row.writeError.isEmpty();
    const bool isAbsent =
        row.facts["kind"] == "null" || row.facts["kind"] == "unavailable" || row.facts["destroyed"].toBool();
    if (isSection(kind))
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return kind == RowKind::Properties ? tr("Run getters") : valueText(row.facts);
    case Qt::DecorationRole:
        if (failed)
            return iconOf("warning", Tone::Bad);
        return colorIn(row.facts) ? *colorIn(row.facts) : QVariant();
    case Qt::ForegroundRole:
        if (failed || isAbsent)
            return colorOf(failed ? Tone::Bad : Tone::Muted);
        return kind == RowKind::Properties ? colorOf(Tone::Accent) : QVariant();
    case Qt::BackgroundRole:
        if (row.flash.hasExpired())
            return {};
        return blend(QGuiApplication::palette().color(QPalette::Base), colorOf(Tone::Warning), 0.18F);
    case Qt::ToolTipRole:
        if (kind == RowKind::Properties)
            return plainToolTip(tr("Getters are the game's own code, so they run once, and only when you ask."));
        if (failed)
            return plainToolTip(row.writeError);
        return plainToolTip(row.facts["writable"].toBool() ? valueText(row.facts)
                                                           : tr("%1 (read-only)").arg(valueText(row.facts)));
    case kNoteRole:
        return failed ? row.writeError : levelNote(row);
    default:
        return {};
    }
}

QString InspectorModel::levelNote(const Row& row) const
{
    if (!hasLevel(row) || isStale(row))
        return {};
    if (!row.failure.ok())
        return row.failure.objectIsGone() ? tr("destroyed") : row.failure.message;
    if (row.watch && !row.loaded)
        return tr("loading…");
    if (row.query.arguments["include_properties"].toBool())
        return tr("not live");
    if (row.loaded && row.children.empty())
        return rowKindOf(row.facts) == RowKind::Component && !m_filter.isEmpty() ? tr("no match") : tr("no members");
    return row.more ? tr("first %1 read").arg(countText(static_cast<qint64>(row.children.size()))) : QString();
}

Qt::ItemFlags InspectorModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags allowed = LiveTreeModel::flags(index);
    if (!index.isValid() || !canWrite(index))
        return allowed;
    const QJsonObject& facts = rowAt(index).facts;
    if (index.column() == checkBoxColumn(facts))
        allowed |= Qt::ItemIsUserCheckable;
    else if (index.column() == ValueColumn && editorKindOf(facts) != EditorKind::None)
        allowed |= Qt::ItemIsEditable;
    return allowed;
}

bool InspectorModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || !canWrite(index))
        return false;
    if (role == Qt::CheckStateRole && index.column() == checkBoxColumn(rowAt(index).facts))
        write(rowAt(index), value.toInt() == Qt::Checked);
    else if (role == Qt::EditRole && value.typeId() == QMetaType::QJsonValue)
        write(rowAt(index), value.toJsonValue());
    else
        return false;
    return true;
}

void InspectorModel::write(const Row& edited, const QJsonValue& edit)
{
    if (const QString problem = problemWith(editorKindOf(edited.facts), edit); !problem.isEmpty()) {
        finishWrite(indexOf(edited), {.code = wireName(ErrorCode::InvalidValue), .message = problem});
        return;
    }

    const bool isPart = rowKindOf(edited.facts) == RowKind::Part;
    const Node& row = isPart ? *edited.parent : static_cast<const Node&>(edited);
    send(writeCallFor(row.facts, row.parent->facts, isPart ? partEdit(edited.row, edit) : edit), row, edited);
}

void InspectorModel::send(const WriteCall& call, const Node& row, const Node& edited)
{
    const QPersistentModelIndex written = indexOf(row);
    const QPersistentModelIndex reported = indexOf(edited);
    gateway().call(call.tool, call.arguments, this, [this, call, written, reported](const Reply& reply) {
        // No live view will report a property's new value.
        if (Row& target = rowAt(written); reply.ok() && rowKindOf(target.facts) == RowKind::Property)
            refresh(target, entryOf(RowKind::Property, target.key, factsAfter(call, target.facts, reply.result)));
        finishWrite(reported, reply);
    });
}

void InspectorModel::finishWrite(const QModelIndex& index, const Reply& reply)
{
    if (index.isValid()) {
        rowAt(index).writeError = reply.message;
        rowChanged(rowAt(index));
    }
    emit writeFinished(reply.message);
}

bool InspectorModel::hasLevel(const Node& node) const
{
    return rowKindOf(node.facts) != RowKind::Header && isExpandable(node.facts);
}

Query InspectorModel::queryFor(const Node& node, int offset) const
{
    const RowKind kind = rowKindOf(node.facts);
    QJsonObject arguments{{"reference", node.facts["reference"]}};
    if (kind == RowKind::Subject)
        return {"inspect_game_object", arguments, kIntervalMs};

    arguments.insert("enum_options", true);
    arguments.insert("offset", offset + node.facts["first_offset"].toInt());
    if (isCollection(node.facts)) {
        arguments.insert("limit", kWindow);
        return {"read_array", arguments, kIntervalMs};
    }

    arguments.insert("member_limit", kWindow);
    const Node& object = kind == RowKind::Properties ? *node.parent : node;
    if ((rowKindOf(object.facts) == RowKind::Component || !object.parent) && !m_filter.isEmpty())
        arguments.insert("member_query", m_filter);
    if (kind != RowKind::Properties)
        return {"inspect_managed_object", arguments, kIntervalMs};
    arguments.insert("include_properties", static_cast<const Row&>(node).gettersRequested);
    return {"inspect_managed_object", arguments};
}

KeyedTreeModel::Page InspectorModel::pageFrom(Node& node, const QJsonObject& result)
{
    const RowKind kind = rowKindOf(node.facts);
    if (kind == RowKind::Subject) {
        m_subject = result;
        return gameObjectRows(result, m_filter);
    }
    if (kind == RowKind::Properties)
        return propertyRows(result);
    return level(node).query.tool == "read_array" ? itemRows(result) : fieldRows(result, level(node).offset);
}

void InspectorModel::factsChanged(Node& node, const QJsonObject& before)
{
    Row& row = static_cast<Row&>(node);
    // The request was for the object that used to be here.
    row.gettersRequested = false;
    if (!hasValue(rowKindOf(before)) || before["kind"] == "unavailable")
        return;
    row.flash.setRemainingTime(kFlashMs, Qt::PreciseTimer);
    QTimer::singleShot(kFlashMs + 10, Qt::PreciseTimer, this, [this, index = QPersistentModelIndex(indexOf(row))] {
        if (index.isValid() && rowAt(index).flash.hasExpired())
            rowChanged(rowAt(index));
    });
}

} // namespace playscope::app
