# find_package(hipshift) gives hipshift::hipshift, the library; hipshift::command; and hipshift_port_targets.
include("${CMAKE_CURRENT_LIST_DIR}/hipshift-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipshift-port.cmake")
