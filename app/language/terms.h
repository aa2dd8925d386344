#pragma once

#include <QStringList>

class QAction;

namespace playscope::app {

/// A word of the protocol as a person reads it: a capability, a decision, a verdict, a log level. In English, and for
/// a word that is not known here, that is the word itself.
QString termText(const QString& word);
/// The same for several, as a list in a sentence.
QString termsText(const QStringList& words);

/// The gateway's messages are for models too, and stay English. In another language this puts the kind of the error
/// before one.
QString errorText(const QString& code, const QString& message);

/// Chinese and Japanese add a mnemonic in brackets, "文件(&F)". When Qt makes an action's `iconText` or `toolTip` from
/// its text, it removes only the ampersand. This removes the rest from `label`.
QString withoutMnemonic(QString label, const QAction& action);

} // namespace playscope::app
