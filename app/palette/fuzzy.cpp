#include "app/palette/fuzzy.h"

#include <QStringList>

#include <algorithm>
#include <utility>
#include <vector>

namespace playscope::app {
namespace {

constexpr int kLetter = 2;
constexpr int kWordStart = 8;
constexpr int kInARun = 9;
constexpr int kInTitle = 10;
constexpr int kWholeTitle = 60;
constexpr int kNoFit = -1;

/// The best way to find the letters of `word`, in order, in `text`.
int scoreOfWord(const QString& word, const QString& text)
{
    // The best score of the letters so far, by where the last of them is.
    std::vector<int> endingAt(text.size(), kNoFit);
    for (qsizetype letter = 0; letter < word.size(); ++letter) {
        int bestBefore = letter == 0 ? 0 : kNoFit;
        int justBefore = kNoFit;
        for (qsizetype at = 0; at < text.size(); ++at) {
            int score = kNoFit;
            if (bestBefore != kNoFit && text[at] == word[letter]) {
                const bool startsWord = at == 0 || !text[at - 1].isLetterOrNumber();
                score = bestBefore + kLetter + (startsWord ? kWordStart : 0);
                if (justBefore != kNoFit)
                    score = std::max(score, justBefore + kLetter + kInARun);
            }
            justBefore = std::exchange(endingAt[at], score);
            bestBefore = std::max(bestBefore, justBefore);
        }
    }
    return endingAt.empty() ? kNoFit : std::ranges::max(endingAt);
}

} // namespace

std::optional<int> fuzzyScore(const QString& query, const QString& title, const QString& place)
{
    const QString wanted = query.simplified().toCaseFolded();
    const QString name = title.toCaseFolded();
    const QString whole = place.toCaseFolded() + u' ' + name;
    int total = name == wanted ? kWholeTitle : 0;
    const QStringList words = wanted.split(u' ', Qt::SkipEmptyParts);
    for (const QString& word : words) {
        const int anywhere = scoreOfWord(word, whole);
        if (anywhere == kNoFit)
            return std::nullopt;
        total += anywhere + (scoreOfWord(word, name) == anywhere ? kInTitle : 0);
    }
    return total;
}

} // namespace playscope::app
