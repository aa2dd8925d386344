#pragma once

#include "app/canvas/canvas.h"

#include <QJsonObject>

namespace playscope::app {

/// How long one method's calls took, on a logarithmic axis, with its median and 99th percentile.
class Histogram : public Canvas {
    Q_OBJECT

public:
    Histogram();

    /// A row of `get_trace_statistics` and its `histogram`; or nothing.
    void setMethod(const QJsonObject& method, const QJsonArray& buckets);

protected:
    void paintEvent(QPaintEvent* event) override;
    QString toolTipAt(const QPoint& position) const override;

private:
    struct Bucket {
        double fromMs = 0;
        double toMs = 0;
        qint64 calls = 0;
    };

    QRectF plot() const;
    double xOf(double milliseconds) const;

    QJsonObject m_method;
    QList<Bucket> m_buckets;
};

} // namespace playscope::app
