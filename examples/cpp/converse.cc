// Send each argument as one turn of a conversation, from the passenger of a car that is doing 30 km/h.
//   converse unix:/run/car-nlu/nlu.sock 解锁车门 确认

#include <grpcpp/grpcpp.h>

#include <chrono>
#include <iostream>
#include <string>

#include "car_nlu/v1/nlu.grpc.pb.h"

namespace nlu = car_nlu::v1;

void Act(const nlu::ParseResponse& response) {
  for (const nlu::Command& command : response.commands()) {
    if (command.verdict() != nlu::VERDICT_ALLOW) {
      std::cout << "ask first: " << command.notation() << "\n";
      continue;
    }
    std::cout << "do: " << command.notation() << "\n";
    for (const nlu::Signal& signal : command.vhal().signals()) {
      std::cout << "  " << signal.name() << " area " << signal.area_id() << (signal.delta() ? " += " : " = ")
                << (signal.has_bool_value() ? signal.bool_value()
                    : signal.has_int_value() ? signal.int_value() : signal.float_value())
                << "\n";
    }
  }
  for (const nlu::Clause& clause : response.clauses()) {
    if (clause.reason() != nlu::REASON_UNSPECIFIED) {
      std::cout << "no command: " << nlu::Reason_Name(clause.reason()) << "\n";
    }
  }
}

int main(int argc, char** argv) {
  if (argc < 3) {
    std::cerr << "usage: converse ADDRESS TEXT...\n";
    return 2;
  }
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);  // Speech must never go to a proxy that the environment names.
  auto stub = nlu::NluService::NewStub(grpc::CreateCustomChannel(argv[1], grpc::InsecureChannelCredentials(), arguments));

  nlu::ParseRequest request;
  request.set_seat(nlu::SEAT_PASSENGER);
  request.set_speed(30);
  request.set_signals(true);
  for (int turn = 2; turn < argc; ++turn) {
    request.set_text(argv[turn]);
    grpc::ClientContext call;
    call.set_deadline(std::chrono::system_clock::now() + std::chrono::milliseconds(500));
    nlu::ParseResponse response;
    if (const grpc::Status status = stub->Parse(&call, request, &response); !status.ok()) {
      std::cerr << "Parse failed: " << status.error_message() << "\n";
      return 1;
    }
    Act(response);
    request.set_context(response.context());
  }
  return 0;
}
