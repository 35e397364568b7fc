#pragma once

#include <QJsonObject>
#include <QStringList>

namespace qs {

/// The shortest text that reads back as the same number, in any locale.
QString exactText(double number);

/// "KEY=VALUE" for each member of a recipe's choices.
QStringList assignmentsOf(const QJsonObject& choices);

} // namespace qs
