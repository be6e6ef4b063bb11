cmake_minimum_required(VERSION 3.16)
project(car_nlu_example CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(PkgConfig REQUIRED)
pkg_check_modules(GRPC REQUIRED IMPORTED_TARGET grpc++ protobuf)
find_program(PROTOC protoc REQUIRED)
find_program(GRPC_PLUGIN grpc_cpp_plugin REQUIRED)

get_filename_component(PROTOS ../../proto ABSOLUTE)
set(STUBS car_nlu/v1/nlu.pb.cc car_nlu/v1/nlu.grpc.pb.cc)
add_custom_command(
  OUTPUT ${STUBS}
  COMMAND ${PROTOC} -I ${PROTOS} --cpp_out=. --grpc_out=. --plugin=protoc-gen-grpc=${GRPC_PLUGIN} car_nlu/v1/nlu.proto
  DEPENDS ${PROTOS}/car_nlu/v1/nlu.proto)

add_executable(converse converse.cc ${STUBS})
target_include_directories(converse PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(converse PkgConfig::GRPC)
