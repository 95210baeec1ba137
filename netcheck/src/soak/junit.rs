//! A soak's results as JUnit XML, one test case for each seed.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::Outcome;

/// The XML document.
pub fn junit(outcomes: &[Outcome]) -> Result<String, String> {
    let mut suite = TestSuite::new("soak");
    suite.add_test_cases(outcomes.iter().map(|outcome| {
        let mut status = TestCaseStatus::success();
        if let Some(error) = &outcome.report.error {
            status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            let desyncs = outcome.report.desyncs.iter().map(|desync| desync.text.as_str());
            let details: Vec<_> = desyncs.chain([outcome.explanation.as_str()]).collect();
            status.set_message(error.as_str()).set_description(details.join("\n"));
        }
        let mut case = TestCase::new(format!("seed {}", outcome.seed), status);
        case.set_classname("soak").set_time(outcome.time).set_system_out(outcome.report.summary());
        case
    }));
    let mut report = Report::new("netcheck");
    report.add_test_suite(suite);
    report.to_string().map_err(|cause| cause.to_string())
}
