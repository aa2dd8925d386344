target_sources(playscope_gateway PRIVATE
    adb.cpp computer.cpp device.cpp introduction.cpp pairings.cpp phone_requests.cpp phones.cpp
    player_package.cpp usb_watch.cpp usbmuxd.cpp)
target_link_libraries(playscope_gateway PRIVATE playscope_phone_link)
