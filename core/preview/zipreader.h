#pragma once

#include "core/base/result.h"
#include "core/preview/previewlimits.h"

#include <QMap>
#include <QStringList>

#include <memory>
#include <stop_token>

struct zip;
class QXmlStreamReader;

namespace sw {

/// Reads a zip file in memory, such as an Office file. All reads share one limit on what they
/// unpack, whatever sizes the file claims.
class ZipReader final
{
public:
    struct Relationship
    {
        QString type; ///< The last word of its address, such as "worksheet".
        QString part;
    };

    static Result<ZipReader> open(const QByteArray &data, const std::stop_token &stop);

    QStringList names() const;
    Result<QByteArray> read(const QString &name);

    /// Calls `visit` at each token of an XML part, until it returns false.
    [[nodiscard]] Result<> readXml(const QString &name,
                                   const std::function<bool(QXmlStreamReader &)> &visit);

    /// The parts that an Office file's `part` refers to, by id.
    Result<QMap<QString, Relationship>> relationshipsOf(const QString &part);

    /// Such as "xl/workbook.xml".
    Result<QString> mainPart();

private:
    QByteArray m_data;
    std::shared_ptr<zip> m_zip;
    std::stop_token m_stop;
    qint64 m_bytesLeft = limits::unpackedBytes;
};

/// The `r:id` of the present element, whatever its prefix.
QString relationshipIdOf(const QXmlStreamReader &xml);

} // namespace sw
