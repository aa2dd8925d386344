#include "tests/bench/tour/tour.h"

#include <QFile>

#include <cmath>

namespace playscope::bench {
namespace {

void useInterface(Visitor& visitor)
{
    const auto named = [](const char* name) { return QString("'selector':{'name':'%1'}").arg(name); };
    visitor.step("ui_snapshot");
    visitor.step("ui_find", named("Play"));
    visitor.step("ui_wait", named("Play"));
    visitor.step("ui_raycast", "'x':10,'y':10");
    visitor.step("ui_click, by a path", "'path':'Overlay/Play'");
    visitor.step("ui_click, by a selector", named("Play"));
    visitor.step("ui_type", named("Age") + ",'text':'42'");
    visitor.step("ui_set_value", named("Volume") + ",'value':3");
    visitor.step("ui_drag", named("Volume") + ",'delta_x':60");
    visitor.step("ui_scroll", named("List") + ",'delta_y':-1");
}

void takePictures(Visitor& visitor)
{
    visitor.step("screenshot", "'format':'jpeg'");
    const QString file = visitor.step("screenshot, saved", "'save':true,'include_image':false")["file_path"].toString();
    visitor.step("compare_screenshot", "'reference_path':'" + file + "'");
    QFile::remove(file);
}

/// The gallery, once its static method `method` has run.
Sight openGallery(test::Sandbox& sandbox, const QStringList& options, const char* method, const QString& arguments)
{
    const QStringList command{"env", "QT_QPA_PLATFORM=offscreen", test::builtFile("bin/playscope-demo"), "--assembly",
                              test::builtFile("tests/ui/2021_3/Gallery.dll")};
    const test::Game game = sandbox.launch(command + options);
    require(!game.id.isEmpty(), "The gallery did not start.");
    Visitor(asCommand(sandbox), game.id)
        .call("invoke_method", QString("'type':'Gallery','method':'%1','arguments':[%2]").arg(method, arguments));
    return {game.id, game.pid};
}

} // namespace

Sight openUiSight(test::Sandbox& sandbox, int scale)
{
    Sight sight = openGallery(sandbox, {"--headless"}, "Crowd", QString::number(250 * scale));
    sight.tour = useInterface;
    return sight;
}

Sight openScreenSight(test::Sandbox& sandbox, int scale)
{
    // The area grows with the scale, up to that of 4K.
    const double side = std::sqrt(scale);
    Sight sight =
        openGallery(sandbox, {}, "Resize", QString("%1,%2").arg(std::lround(1200 * side)).arg(std::lround(675 * side)));
    sight.tour = takePictures;
    return sight;
}

} // namespace playscope::bench
